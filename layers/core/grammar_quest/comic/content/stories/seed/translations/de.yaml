# Model-written translation.
title: Im Garten
summary: Ein Mädchen wollte etwas Kleines fürs Mittagessen anbauen.
prompts:
  - Wie begann die Geschichte? Schreib in der Vergangenheit.
  - Was geschah dann?
  - Wie endete die Geschichte?
ending: Die Familie aß bis zum Jahresende Karottensuppe.
