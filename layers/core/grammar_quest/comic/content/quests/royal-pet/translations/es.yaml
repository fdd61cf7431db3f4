# Model-written translation.
title: Una mascota para la reina
summary: La reina quiere una mascota muy lista. Todos quieren el puesto, menos la gata.
prompts:
  - La reina tiene un gran castillo, pero no tiene mascota. ¿Cómo está hoy?
  - Muchos animales quieren el puesto. ¿Qué sabe hacer este animal?
  - «¡Qué aburrido! ¡El siguiente!», dice la reina. ¿Qué sabe hacer el león?
  - «¡Qué aburrido! ¡El siguiente!» ¿Qué sabe hacer el oso?
  - «¿Y tú, gata?» La gata solo sabe hacer una cosa. ¿Cuál?
  - «¡Maravilloso!», dice la reina. Compra una corona nueva. ¿Dónde está?
ending: «¿Y tú qué sabes hacer?», pregunta la gata. «Sé traer pescado», dice la reina. «Bien», dice la gata. «Puedes ser mi mascota».
