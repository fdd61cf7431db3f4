# Model-written translation.
title: Ein Tag im Zoo
summary: Oma wollte ein richtig gutes Foto.
prompts:
  - Wie begann die Geschichte? Schreib in der Vergangenheit.
  - Was geschah dann?
  - Wie endete die Geschichte?
ending: Es war das beste Foto des Urlaubs. Der Affe fotografiert jetzt Hochzeiten.
