# Model-written translation.
title: Le sauvetage
summary: Quelqu’un avait besoin d’aide dans le jardin.
prompts:
  - Comment l’histoire a-t-elle commencé ? Écris au passé.
  - Que s’est-il passé ensuite ?
  - Comment l’histoire s’est-elle terminée ?
ending: Les pompiers sont arrivés à six heures. Le chat a regardé depuis le canapé.
