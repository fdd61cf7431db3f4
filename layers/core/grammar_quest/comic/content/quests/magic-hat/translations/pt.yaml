# Model-written translation.
title: A cartola errada
summary: O mágico Marco só precisa de um coelho. A cartola tem outras ideias.
prompts:
  - “E agora, um coelho!”, diz Marco. Mas o que está na mão dele?
  - “E agora, um COELHO!” Que animal é este, e onde ele está?
  - “Não! Ele tem orelhas compridas!”, diz Marco. Que animal aparece, e o que está comendo?
  - “Não! É cinza, com orelhas GRANDES!” Ai, ai. O que está na mesa agora?
  - Então, onde está a coelha? Aqui! O que ela está fazendo?
  - A coelha também sabe fazer mágica. “E agora, um mágico!” Onde está Marco?
ending: Agora a coelha é famosa, e Marco trabalha para ela. Ele ganha uma cenoura por show. O elefante continua na mesa.
