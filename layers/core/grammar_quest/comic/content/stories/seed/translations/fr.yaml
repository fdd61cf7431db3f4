# Model-written translation.
title: Au jardin
summary: Une fille voulait faire pousser un petit quelque chose pour le déjeuner.
prompts:
  - Comment l’histoire a-t-elle commencé ? Écris au passé.
  - Que s’est-il passé ensuite ?
  - Comment l’histoire s’est-elle terminée ?
ending: La famille a mangé de la soupe de carotte jusqu’à la fin de l’année.
