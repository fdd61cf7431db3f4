# Model-written translation.
title: Le spectacle de magie
summary: Le magicien avait fait ce tour mille fois.
prompts:
  - Comment l’histoire a-t-elle commencé ? Écris au passé.
  - Que s’est-il passé ensuite ?
  - Comment l’histoire s’est-elle terminée ?
ending: Le lapin avait pris un jour de congé et envoyé un ami.
