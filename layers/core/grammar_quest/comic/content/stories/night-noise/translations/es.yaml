# Model-written translation.
title: Un ruido en la noche
summary: Eran las dos de la mañana y había alguien abajo.
prompts:
  - ¿Cómo empezó la historia? Escribe en pasado.
  - ¿Qué pasó después?
  - ¿Cómo terminó la historia?
ending: Esa noche no durmió, pero aprendió a tocar la guitarra.
