# Model-written translation.
title: Der Koffer
summary: Zwei Reisende hatten es am Flughafen eilig.
prompts:
  - Wie begann die Geschichte? Schreib in der Vergangenheit.
  - Was geschah dann?
  - Wie endete die Geschichte?
ending: Es war die beste Besprechung des Jahres. Weit weg zeigte ein Clown ein paar Kindern die Verkaufszahlen.
