# Model-written translation.
title: La valise
summary: Deux voyageurs étaient pressés à l’aéroport.
prompts:
  - Comment l’histoire a-t-elle commencé ? Écris au passé.
  - Que s’est-il passé ensuite ?
  - Comment l’histoire s’est-elle terminée ?
ending: Ce fut la meilleure réunion de l’année. Loin de là, un clown montrait les chiffres de vente à des enfants.
