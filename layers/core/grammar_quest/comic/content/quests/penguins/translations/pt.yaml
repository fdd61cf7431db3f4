# Model-written translation.
title: Um domingo tranquilo
summary: O vovô quer um dia tranquilo. Tudo começa com um pinguim.
prompts:
  - O vovô quer um café da manhã tranquilo. Mas o que há na mesa dele?
  - Agora ele quer se sentar. Quantos visitantes há, e onde?
  - Ele quer um banho tranquilo. Ah, não! Quantos visitantes há agora, e onde?
  - Ele quer ler. Finalmente não vê nenhum visitante! Mas onde eles estão?
  - “Fora, todos vocês!” O vovô abre a porta. O que há no jardim?
  - O vovô vai para muito, muito longe, para o Polo Sul. Onde ele está sentado?
ending: O Polo Sul é muito, muito tranquilo, e lá não há pinguins. Estão todos na casa do vovô.
