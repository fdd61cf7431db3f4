# Model-written translation.
title: El pícnic
summary: Era un día perfecto para comer en el bosque.
prompts:
  - ¿Cómo empezó la historia? Escribe en pasado.
  - ¿Qué pasó después?
  - ¿Cómo terminó la historia?
ending: El oso sentía mucho lo de los bocadillos. Luego se comió media pizza.
