# Model-written translation.
title: En el huerto
summary: Una niña quería cultivar algo pequeño para comer.
prompts:
  - ¿Cómo empezó la historia? Escribe en pasado.
  - ¿Qué pasó después?
  - ¿Cómo terminó la historia?
ending: La familia comió sopa de zanahoria hasta fin de año.
