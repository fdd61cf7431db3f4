# Model-written translation.
title: O robô novo
summary: Um homem estava cansado das tarefas de casa.
prompts:
  - Como começou a história? Escreva no passado.
  - O que aconteceu depois?
  - Como terminou a história?
ending: O robô diz que ele é o melhor humano que já teve.
