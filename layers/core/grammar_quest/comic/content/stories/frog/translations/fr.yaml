# Model-written translation.
title: La princesse et la grenouille
summary: Elle avait lu le conte, alors elle savait quoi faire.
prompts:
  - Comment l’histoire a-t-elle commencé ? Écris au passé.
  - Que s’est-il passé ensuite ?
  - Comment l’histoire s’est-elle terminée ?
ending: Ils vécurent heureux et ne payèrent plus jamais un repas.
