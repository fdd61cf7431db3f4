# Model-written translation.
title: A vovó vai à Lua
summary: Amanhã a vovó vai tomar chá na Lua. O gato ainda não sabe.
prompts:
  - A vovó tem um grande plano para amanhã. O que ela vai construir?
  - A vovó vai precisar arrumar a bagagem. O que ela vai encontrar, e onde?
  - Ah, não, não há porta! Como a vovó e o gato vão viajar, e para onde eles vão?
  - Alguém mora na Lua! Quem a vovó vai conhecer?
  - A vovó vai levar um bolo delicioso. Mas o que o novo amigo dela vai comer?
  - Vai ser uma festa ótima! O que os dois amigos vão fazer? E quem vai ficar com o bolo?
ending: No próximo domingo, o extraterrestre vai tomar chá na casa da vovó. Ela vai assar três guarda-chuvas e esconder o sofá.
