# Model-written translation.
title: Atrasado de novo
summary: Max tinha uma desculpa nova toda manhã, e a professora não acreditava em nada.
prompts:
  - Na segunda, Max chegou atrasado, com a mochila vazia. O que ele disse à professora?
  - Na terça, ele veio a pé, ainda mais tarde. O que ele disse desta vez?
  - “Chega de histórias!” Ela tinha uma tarefa para ele depois da aula. O que ela lhe disse?
  - Na quarta, a professora teve de ir correndo para a escola. O que tinha acontecido antes de ela sair de casa?
  - Ela chegou sem as provas. Por que a turma estava tão feliz? Diga o que tinha acontecido.
  - O diretor quis saber por que ela tinha se atrasado. O que ela lhe disse?
ending: “Chega de histórias!”, disse o diretor, e entregou-lhe a vassoura. Max ficou para ajudar. Lá fora, o urso olhava para a moto nova do diretor.
