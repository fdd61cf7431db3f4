# Model-written translation.
title: Um dia no zoológico
summary: A vovó queria uma foto boa de verdade.
prompts:
  - Como começou a história? Escreva no passado.
  - O que aconteceu depois?
  - Como terminou a história?
ending: Foi a melhor foto das férias. Agora o macaco fotografa casamentos.
