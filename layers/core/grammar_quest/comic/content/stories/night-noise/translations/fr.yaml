# Model-written translation.
title: Un bruit dans la nuit
summary: Il était deux heures du matin, et il y avait quelqu’un en bas.
prompts:
  - Comment l’histoire a-t-elle commencé ? Écris au passé.
  - Que s’est-il passé ensuite ?
  - Comment l’histoire s’est-elle terminée ?
ending: Il n’a pas dormi cette nuit-là, mais il a appris la guitare.
