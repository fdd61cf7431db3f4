# Model-written translation.
title: O biscoito desaparecido
summary: Alguém está comendo todos os biscoitos, e o detetive encontra migalhas por onde passa.
prompts:
  - O último biscoito sumiu! Onde o detetive procura pistas?
  - Há um barulho lá fora. Aonde o detetive vai?
  - A mão dele está na maçaneta. O que o detetive faz?
  - O pote está vazio! Com quem o detetive conversa, e sobre o quê?
  - Mais migalhas e um novo suspeito! Quem o detetive encontra, e onde?
  - Algo está fazendo croc-croc, então o detetive tira o chapéu. O que o cozinheiro vê?
ending: Então é por isso que há migalhas por onde ele passa! O detetive dá um emprego ao rato. Afinal, ele é o único do escritório que consegue achar um biscoito.
