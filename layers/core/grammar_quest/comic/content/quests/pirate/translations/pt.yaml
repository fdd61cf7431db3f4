# Model-written translation.
title: A pirata e o polvo
summary: A pirata tinha um mapa e um plano. Infelizmente, o polvo tinha oito braços.
prompts:
  - A viagem começou tranquila. O que a pirata estava fazendo, e quem estava olhando?
  - De repente, um visitante subiu a bordo. O que ele fez, e como a pirata reagiu?
  - O ladrão fugiu para uma ilha com o que roubou. Quem foi atrás dele, e como?
  - Ele tinha achado o lugar certo, mas não conseguia segurar uma pá. O que cada um fez?
  - Finalmente, o tesouro! O que a pirata descobriu, e quem ficou radiante?
  - Eles fizeram um acordo. O que a pirata ganhou, e como o polvo comemorou?
ending: O polvo procurava seu patinho havia onze anos e nunca tinha visto graça no ouro, que nem sequer boia. A pirata voltou rica para casa, mas nunca recuperou a banheira.
