# Model-written translation.
title: As malas trocadas
summary: Quatro pessoas, quatro malas pretas e uma bruxa que não pode voar para casa.
prompts:
  - A bruxa abre a mala, mas a vassoura não está lá. O que ela tem?
  - Este jogador também está com a mala errada. Ele tem a vassoura? Não! O que ele tem?
  - Alguém não consegue dormir sem esse brinquedo. De quem é o ursinho?
  - O rei tem a vassoura? Não! O que ele tem?
  - O balde é do faxineiro. Olhe, lá está ele! De quem é aquela vassoura?
  - A bruxa fica muito brava e chuta a bola. Um mês depois, o que ela tem?
ending: 'Agora ninguém quer a mala antiga. A bruxa é craque de futebol, o castelo está limpo e o jogador dorme muito bem. Só os pilotos não estão felizes: há um faxineiro na janela deles.'
