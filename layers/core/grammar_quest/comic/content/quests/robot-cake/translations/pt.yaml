# Model-written translation.
title: O bolo perfeito
summary: O robô Bolt nunca comeu nada. Cozinhar não pode ser tão difícil.
prompts:
  - É aniversário da cientista, e Bolt tem uma ideia. O que ele quer fazer?
  - Ele não tem ovos, mas estas coisas também são redondas. O que ele tem, e em que quantidade? Não use um número.
  - Ele precisa de farinha (“flour”), mas é ruim de ortografia. O que ele tem, e em que quantidade? Não use um número.
  - 'A receita diz: “Acrescente algo macio”. O que ele está segurando? Diga o tamanho e a cor.'
  - Está pronto! O que Bolt fez? Diga o tamanho e a cor.
  - Feliz aniversário! A cientista quer um pedaço, mas o bolo é muito duro. O que ela quebrou?
  - Ninguém consegue comer o bolo, mas a cientista o adora. O que ela gosta de fazer em cima dele?
ending: Bolt ganhou um grande prêmio de ciência, e já construíram três pontes com o bolo dele. Ele está muito triste com isso. Amanhã quer tentar uma sopa.
