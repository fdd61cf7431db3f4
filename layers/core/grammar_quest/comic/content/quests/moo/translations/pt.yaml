# Model-written translation.
title: Perguntas para um humano
summary: Zog, o alienígena, precisa entrevistar um humano para a escola. Ele encontra um numa fazenda.
prompts:
  - Zog acha que isto é um humano. Ele pergunta se ela gosta desta comida. Escreva a pergunta dele.
  - “Muu”, diz ela. Depois, Zog pergunta o que ela sabe fazer. Escreva a pergunta dele.
  - “Muu.” Que inteligente! Agora ele pergunta sobre o que ela tem. Escreva a pergunta dele.
  - Aqui está o fazendeiro. “Ah, você tem um bichinho!”, diz Zog. O que o fazendeiro tem?
  - Zog quer ir para casa, mas não encontra uma coisa. Escreva a pergunta dele.
  - Aqui está! Agora sabemos uma coisa que a vaca sabe fazer. O que é?
ending: A vaca vai à escola de Zog e diz “Muu”. É a melhor resposta do ano. Agora Zog mora na fazenda. O fazendeiro acha que ele é um bode.
