# Model-written translation.
title: La vida secreta de Bruno
summary: Anna trabaja todo el día y su perro se queda en casa. Entonces, ¿por qué está él más cansado que ella?
prompts:
  - Anna llega a casa y a Bruno se le cierran los ojos. ¿Qué ha estado haciendo todo el día?
  - Ni siquiera mira su cena. Anna está segura de saber por qué. ¿Qué supone? Usa «must».
  - La veterinaria dice que necesita descansar, pero Anna no es rica. ¿Con qué sueña? Usa «if».
  - ¡Oro! A Anna solo se le ocurre una explicación. ¿Qué supone? Usa «must».
  - Una noche lo sigue. ¡Es una estrella, con una admiradora real! ¿Qué ha estado haciendo la reina toda la noche?
  - Anna tiene sus vacaciones, pero la estrella no es feliz. ¿Qué haría si pudiera elegir? Usa «if».
ending: Así que Bruno contrata a un gato, dos horas los domingos. Últimamente el gato parece muy cansado. Hay un violín debajo de su cesta.
