# Model-written translation.
title: Drache sucht Arbeit
summary: Heute braucht niemand mehr einen Drachen, und am Freitag ist die Miete für die Höhle fällig.
prompts:
  - Der Drache vermisst die alten Zeiten. Wie verbrachte er früher seine Tage?
  - Am Montag ist er Taxifahrer, aber er kommt nicht einmal hinein. Warum nicht? Verwende „too“ oder „enough“.
  - Am Dienstag verkauft er Eis, und es schmilzt, wenn er atmet. Was ist sein Problem? Verwende „too“ oder „enough“.
  - Am Mittwoch trifft er seinen alten Feind, der jetzt Pizza backt. Wie lebte der Ritter früher?
  - Der König hat diese Pizza bestellt. Warum kann der Ritter sie nicht in seinem Ofen backen? Verwende „too“ oder „enough“.
  - Einmal pusten, und sie ist fertig! Aber der König kann sie nicht aufessen. Warum nicht? Verwende „too“ oder „enough“.
ending: Der Drache ist jetzt der berühmteste Ofen des Landes. Er jagt den Ritter noch jeden Freitag, aber nur wegen seines Lohns.
