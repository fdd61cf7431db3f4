# Model-written translation.
title: O rei que não fazia nada
summary: Para que fazer algo, se dá para mandar fazer? O rei está prestes a descobrir.
prompts:
  - O rei nunca faz nada sozinho. O que ele está mandando fazer esta manhã?
  - A arte cansa demais, mas ele quer uma obra-prima. Como ele a consegue? Use “have” ou “get”.
  - É o aniversário dele, mas mastigar dá muito trabalho. O que ele manda fazer?
  - À meia-noite, a barriga dele ronca. Do que ele se arrepende? Use “wish”.
  - Ele não aprendeu nada. A coroa nova é pesada, mas alguém tem de usá-la. O que ele faz? Use “have” ou “get”.
  - Por lei, quem usa a coroa nova é o rei. O que o antigo rei deseja agora?
ending: O antigo rei queria mandar escrever uma reclamação, mas não há quem a escreva. O novo rei é muito popular. Ele come o próprio bolo.
