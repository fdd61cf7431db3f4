# Model-written translation.
title: Le bonhomme de neige
summary: Il a neigé toute la nuit, et il n’y avait pas école.
prompts:
  - Comment l’histoire a-t-elle commencé ? Écris au passé.
  - Que s’est-il passé ensuite ?
  - Comment l’histoire s’est-elle terminée ?
ending: Le bonhomme a récupéré son chapeau. Le renard est parti dans un pays plus chaud.
