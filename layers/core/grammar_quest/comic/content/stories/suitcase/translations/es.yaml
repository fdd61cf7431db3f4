# Model-written translation.
title: La maleta
summary: Dos viajeros tenían prisa en el aeropuerto.
prompts:
  - ¿Cómo empezó la historia? Escribe en pasado.
  - ¿Qué pasó después?
  - ¿Cómo terminó la historia?
ending: Fue la mejor reunión del año. Lejos de allí, un payaso enseñaba a unos niños las cifras de ventas.
