# Model-written translation.
title: O resgate
summary: Alguém precisava de ajuda no jardim.
prompts:
  - Como começou a história? Escreva no passado.
  - O que aconteceu depois?
  - Como terminou a história?
ending: Os bombeiros chegaram às seis. O gato assistiu do sofá.
