# Model-written translation.
title: La tarta perfecta
summary: El robot Bolt nunca ha comido nada. Cocinar no puede ser tan difícil.
prompts:
  - Es el cumpleaños de la científica, y Bolt tiene una idea. ¿Qué quiere hacer?
  - No tiene huevos, pero estas cosas también son redondas. ¿Qué tiene, y en qué cantidad? No uses un número.
  - Necesita harina («flour»), pero tiene mala ortografía. ¿Qué tiene, y en qué cantidad? No uses un número.
  - 'La receta dice: «Añade algo blando». ¿Qué sostiene? Di su tamaño y su color.'
  - ¡Ya está! ¿Qué ha hecho Bolt? Di su tamaño y su color.
  - ¡Feliz cumpleaños! La científica quiere un trozo, pero la tarta está durísima. ¿Qué ha roto?
  - Nadie puede comerse la tarta, pero a la científica le encanta. ¿Qué le gusta hacer encima?
ending: Bolt ha ganado un gran premio de ciencia, y con su tarta han construido tres puentes. Está muy triste por ello. Mañana quiere probar con la sopa.
