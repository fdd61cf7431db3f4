# Model-written translation.
title: Um dia sem notícias
summary: A repórter precisa de uma grande notícia, mas nesta vila nunca acontece nada. Pelo menos, não na frente dela.
prompts:
  - A única notícia de hoje é um legume. O que está sendo feito com ele?
  - Que vila sem graça! Ela não olha para trás. O que está acontecendo com o carteiro?
  - Ainda sem notícias. A abóbora não se mexeu. O que está acontecendo com o trator?
  - Ela só pode entrevistar um dos dois homens. Qual ela escolhe? Use “who”.
  - Por fim, ela ouve algo e se vira. Ah, não! O que está acontecendo com a sua grande notícia?
  - O prêmio de melhor foto jornalística vai para outro. Quem é ele? Use “who” ou “that”.
ending: A matéria dela sai na página 19, com o título “Abóbora local desaparecida”. Ela vai se mudar para a cidade, onde as coisas acontecem.
