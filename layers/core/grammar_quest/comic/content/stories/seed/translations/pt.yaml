# Model-written translation.
title: Na horta
summary: Uma menina queria plantar algo pequeno para o almoço.
prompts:
  - Como começou a história? Escreva no passado.
  - O que aconteceu depois?
  - Como terminou a história?
ending: A família tomou sopa de cenoura até o fim do ano.
