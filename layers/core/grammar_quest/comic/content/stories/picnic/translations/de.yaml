# Model-written translation.
title: Das Picknick
summary: Es war ein perfekter Tag für ein Essen im Wald.
prompts:
  - Wie begann die Geschichte? Schreib in der Vergangenheit.
  - Was geschah dann?
  - Wie endete die Geschichte?
ending: Das mit den Broten tat dem Bären sehr leid. Dann aß er die halbe Pizza.
