# Model-written translation.
title: Die Zaubershow
summary: Der Zauberer hatte diesen Trick schon tausendmal gemacht.
prompts:
  - Wie begann die Geschichte? Schreib in der Vergangenheit.
  - Was geschah dann?
  - Wie endete die Geschichte?
ending: Das Kaninchen hatte sich freigenommen und einen Freund geschickt.
