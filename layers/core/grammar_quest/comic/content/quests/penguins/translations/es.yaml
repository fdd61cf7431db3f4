# Model-written translation.
title: Un domingo tranquilo
summary: El abuelo quiere un día tranquilo. Todo empieza con un pingüino.
prompts:
  - El abuelo quiere desayunar tranquilo. Pero ¿qué hay en su mesa?
  - Ahora quiere sentarse. ¿Cuántos visitantes hay, y dónde?
  - Quiere darse un baño tranquilo. ¡Oh, no! ¿Cuántos visitantes hay ahora, y dónde?
  - Quiere leer. ¡Por fin no ve a ningún visitante! Pero ¿dónde están?
  - «¡Fuera todos!» El abuelo abre la puerta. ¿Qué hay en el jardín?
  - El abuelo se va muy, muy lejos, al Polo Sur. ¿Dónde está sentado?
ending: El Polo Sur es muy, muy tranquilo, y allí no hay pingüinos. Están todos en casa del abuelo.
