# Model-written translation.
title: A pescaria
summary: O vovô prometeu trazer o jantar.
prompts:
  - Como começou a história? Escreva no passado.
  - O que aconteceu depois?
  - Como terminou a história?
ending: Agora quem pesca é o gato, e o vovô carrega o balde.
