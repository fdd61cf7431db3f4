# Model-written translation.
title: Ein Geräusch in der Nacht
summary: Es war zwei Uhr morgens, und unten war jemand.
prompts:
  - Wie begann die Geschichte? Schreib in der Vergangenheit.
  - Was geschah dann?
  - Wie endete die Geschichte?
ending: Er schlief in dieser Nacht nicht, aber er lernte Gitarre spielen.
