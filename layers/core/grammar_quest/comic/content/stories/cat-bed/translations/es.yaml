# Model-written translation.
title: El regalo
summary: Era el cumpleaños del gato, y solo valía lo mejor.
prompts:
  - ¿Cómo empezó la historia? Escribe en pasado.
  - ¿Qué pasó después?
  - ¿Cómo terminó la historia?
ending: El sofá costó trescientas libras. La caja era gratis.
