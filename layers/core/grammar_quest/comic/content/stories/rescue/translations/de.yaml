# Model-written translation.
title: Die Rettung
summary: Im Garten brauchte jemand Hilfe.
prompts:
  - Wie begann die Geschichte? Schreib in der Vergangenheit.
  - Was geschah dann?
  - Wie endete die Geschichte?
ending: Die Feuerwehr kam um sechs. Die Katze sah vom Sofa aus zu.
