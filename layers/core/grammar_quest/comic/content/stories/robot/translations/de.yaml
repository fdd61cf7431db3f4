# Model-written translation.
title: Der neue Roboter
summary: Ein Mann hatte die Hausarbeit satt.
prompts:
  - Wie begann die Geschichte? Schreib in der Vergangenheit.
  - Was geschah dann?
  - Wie endete die Geschichte?
ending: Der Roboter sagt, er sei der beste Mensch, den er je hatte.
