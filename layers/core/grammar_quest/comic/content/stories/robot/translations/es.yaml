# Model-written translation.
title: El robot nuevo
summary: Un hombre estaba harto de las tareas de casa.
prompts:
  - ¿Cómo empezó la historia? Escribe en pasado.
  - ¿Qué pasó después?
  - ¿Cómo terminó la historia?
ending: El robot dice que es el mejor humano que ha tenido.
