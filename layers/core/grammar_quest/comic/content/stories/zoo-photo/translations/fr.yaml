# Model-written translation.
title: Une journée au zoo
summary: Grand-mère voulait une très belle photo.
prompts:
  - Comment l’histoire a-t-elle commencé ? Écris au passé.
  - Que s’est-il passé ensuite ?
  - Comment l’histoire s’est-elle terminée ?
ending: Ce fut la meilleure photo des vacances. Le singe fait maintenant les mariages.
