# Model-written translation.
title: A princesa e o sapo
summary: Ela tinha lido o conto de fadas, então sabia o que fazer.
prompts:
  - Como começou a história? Escreva no passado.
  - O que aconteceu depois?
  - Como terminou a história?
ending: Viveram felizes para sempre e nunca mais pagaram por uma refeição.
