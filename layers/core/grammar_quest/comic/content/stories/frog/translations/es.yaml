# Model-written translation.
title: La princesa y la rana
summary: Había leído el cuento, así que sabía qué hacer.
prompts:
  - ¿Cómo empezó la historia? Escribe en pasado.
  - ¿Qué pasó después?
  - ¿Cómo terminó la historia?
ending: Vivieron felices para siempre y nunca más pagaron por una comida.
