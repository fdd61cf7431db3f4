# Model-written translation.
title: Le cadeau
summary: C’était l’anniversaire du chat, et il lui fallait ce qu’il y a de mieux.
prompts:
  - Comment l’histoire a-t-elle commencé ? Écris au passé.
  - Que s’est-il passé ensuite ?
  - Comment l’histoire s’est-elle terminée ?
ending: Le canapé a coûté trois cents livres. Le carton était gratuit.
