# Model-written translation.
title: Beim Angeln
summary: Opa versprach, das Abendessen mitzubringen.
prompts:
  - Wie begann die Geschichte? Schreib in der Vergangenheit.
  - Was geschah dann?
  - Wie endete die Geschichte?
ending: Jetzt angelt die Katze, und Opa trägt den Eimer.
