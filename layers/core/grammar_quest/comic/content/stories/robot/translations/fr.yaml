# Model-written translation.
title: Le nouveau robot
summary: Un homme en avait assez du ménage.
prompts:
  - Comment l’histoire a-t-elle commencé ? Écris au passé.
  - Que s’est-il passé ensuite ?
  - Comment l’histoire s’est-elle terminée ?
ending: Le robot dit que c’est le meilleur humain qu’il ait jamais eu.
