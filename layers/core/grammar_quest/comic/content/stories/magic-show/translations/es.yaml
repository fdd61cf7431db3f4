# Model-written translation.
title: El número de magia
summary: El mago había hecho este truco mil veces.
prompts:
  - ¿Cómo empezó la historia? Escribe en pasado.
  - ¿Qué pasó después?
  - ¿Cómo terminó la historia?
ending: El conejo se había tomado el día libre y había mandado a un amigo.
