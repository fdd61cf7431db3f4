# Model-written translation.
title: A mala
summary: Dois viajantes estavam com pressa no aeroporto.
prompts:
  - Como começou a história? Escreva no passado.
  - O que aconteceu depois?
  - Como terminou a história?
ending: Foi a melhor reunião do ano. Longe dali, um palhaço mostrava os números de vendas a umas crianças.
