# Model-written translation.
title: O piquenique
summary: Era um dia perfeito para almoçar na floresta.
prompts:
  - Como começou a história? Escreva no passado.
  - O que aconteceu depois?
  - Como terminou a história?
ending: O urso sentia muito pelos sanduíches. Depois comeu metade da pizza.
