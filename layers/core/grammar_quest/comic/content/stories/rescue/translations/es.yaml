# Model-written translation.
title: El rescate
summary: Alguien necesitaba ayuda en el jardín.
prompts:
  - ¿Cómo empezó la historia? Escribe en pasado.
  - ¿Qué pasó después?
  - ¿Cómo terminó la historia?
ending: Los bomberos llegaron a las seis. El gato lo vio desde el sofá.
