# Model-written translation.
title: O boneco de neve
summary: Nevou a noite toda, e não houve aula.
prompts:
  - Como começou a história? Escreva no passado.
  - O que aconteceu depois?
  - Como terminou a história?
ending: O boneco recuperou o chapéu. A raposa se mudou para um país mais quente.
