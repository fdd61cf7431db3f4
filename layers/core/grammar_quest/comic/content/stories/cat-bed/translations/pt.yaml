# Model-written translation.
title: O presente
summary: Era o aniversário do gato, e só servia o melhor.
prompts:
  - Como começou a história? Escreva no passado.
  - O que aconteceu depois?
  - Como terminou a história?
ending: O sofá custou trezentas libras. A caixa foi de graça.
