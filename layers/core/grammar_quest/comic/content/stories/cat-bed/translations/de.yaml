# Model-written translation.
title: Das Geschenk
summary: Die Katze hatte Geburtstag, und nur das Beste war gut genug.
prompts:
  - Wie begann die Geschichte? Schreib in der Vergangenheit.
  - Was geschah dann?
  - Wie endete die Geschichte?
ending: Das Sofa kostete dreihundert Pfund. Der Karton war umsonst.
