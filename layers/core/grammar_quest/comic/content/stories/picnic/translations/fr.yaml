# Model-written translation.
title: Le pique-nique
summary: C’était une journée parfaite pour déjeuner en forêt.
prompts:
  - Comment l’histoire a-t-elle commencé ? Écris au passé.
  - Que s’est-il passé ensuite ?
  - Comment l’histoire s’est-elle terminée ?
ending: L’ours était désolé pour les sandwichs. Puis il a mangé la moitié de la pizza.
