# Model-written translation.
title: Um barulho na noite
summary: Eram duas da manhã, e havia alguém lá embaixo.
prompts:
  - Como começou a história? Escreva no passado.
  - O que aconteceu depois?
  - Como terminou a história?
ending: Ele não dormiu naquela noite, mas aprendeu a tocar violão.
