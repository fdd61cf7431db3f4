# Model-written translation.
title: A grande corrida
summary: Sid, o caracol, quer vencer a corrida. O cavalo não para de rir.
prompts:
  - Sid, o caracol, sonha em vencer. Compare-o com o cavalo.
  - Um porco também quer correr. Compare o cavalo com TODOS os outros corredores.
  - Preparar, apontar, já! Como o cavalo corre?
  - Há algo no caminho. Por onde o cavalo pula?
  - O porco está em segundo, mas vê uma coisa ótima. Para onde ele vai?
  - Xi, o lago está cheio de lama. Compare agora o porco com o cavalo.
  - O cavalo está quase na bandeira. Mas veja quem está na frente! Como Sid se move?
  - Os três animais ganham um prêmio. Compare o de Sid com todos os outros.
ending: “Como você fez isso?”, grita o cavalo. “Eu nem vi você passar!” “Saí cedo”, diz Sid. “Esta ainda é a corrida do ano passado, não é?”
