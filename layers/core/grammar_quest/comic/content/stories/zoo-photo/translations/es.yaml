# Model-written translation.
title: Un día en el zoo
summary: La abuela quería una foto buena de verdad.
prompts:
  - ¿Cómo empezó la historia? Escribe en pasado.
  - ¿Qué pasó después?
  - ¿Cómo terminó la historia?
ending: Fue la mejor foto de las vacaciones. Ahora el mono hace bodas.
