# Model-written translation.
title: À la pêche
summary: Grand-père avait promis de rapporter le dîner.
prompts:
  - Comment l’histoire a-t-elle commencé ? Écris au passé.
  - Que s’est-il passé ensuite ?
  - Comment l’histoire s’est-elle terminée ?
ending: Maintenant, c’est le chat qui pêche, et Grand-père porte le seau.
