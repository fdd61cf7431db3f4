# Model-written translation.
title: El muñeco de nieve
summary: Nevó toda la noche y no hubo clase.
prompts:
  - ¿Cómo empezó la historia? Escribe en pasado.
  - ¿Qué pasó después?
  - ¿Cómo terminó la historia?
ending: El muñeco recuperó su sombrero. El zorro se ha mudado a un país más cálido.
