# Model-written translation.
title: Dragão procura emprego
summary: Hoje ninguém precisa de um dragão, e o aluguel da caverna vence na sexta.
prompts:
  - O dragão sente falta dos velhos tempos. Como ele costumava passar o tempo?
  - Na segunda ele é taxista, mas nem consegue entrar. Por que não? Use “too” ou “enough”.
  - Na terça ele vende sorvete, que derrete quando ele respira. Qual é o problema dele? Use “too” ou “enough”.
  - Na quarta ele encontra o velho inimigo, que agora faz pizza. Como o cavaleiro costumava viver?
  - O rei pediu esta pizza. Por que o cavaleiro não consegue assá-la no forno dele? Use “too” ou “enough”.
  - Um sopro, e está pronta! Mas o rei não consegue comer tudo. Por que não? Use “too” ou “enough”.
ending: O dragão agora é o forno mais famoso do país. Ele ainda corre atrás do cavaleiro toda sexta, mas só pelo salário.
