# Model-written translation.
title: Preguntas para un humano
summary: Zog, el extraterrestre, tiene que entrevistar a un humano para el colegio. Encuentra uno en una granja.
prompts:
  - Zog cree que esto es un humano. Le pregunta si le gusta esta comida. Escribe su pregunta.
  - «Muu», dice ella. Luego Zog le pregunta qué sabe hacer. Escribe su pregunta.
  - «Muu». ¡Qué lista! Ahora le pregunta por lo que tiene. Escribe su pregunta.
  - Aquí está el granjero. «¡Oh, tienes una mascota!», dice Zog. ¿Qué tiene el granjero?
  - Zog quiere volver a casa, pero no encuentra algo. Escribe su pregunta.
  - ¡Aquí está! Ya sabemos una cosa que la vaca sabe hacer. ¿Cuál es?
ending: La vaca va al colegio de Zog y dice «Muu». Es la mejor respuesta del año. Ahora Zog vive en la granja. El granjero cree que es una cabra.
