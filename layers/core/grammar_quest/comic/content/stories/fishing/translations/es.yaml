# Model-written translation.
title: De pesca
summary: El abuelo prometió traer la cena.
prompts:
  - ¿Cómo empezó la historia? Escribe en pasado.
  - ¿Qué pasó después?
  - ¿Cómo terminó la historia?
ending: Ahora pesca el gato, y el abuelo lleva el cubo.
