# Model-written translation.
title: Otra vez tarde
summary: Max tenía una excusa nueva cada mañana, y su profesora no se creía ni una palabra.
prompts:
  - El lunes Max llegó tarde, con la mochila vacía. ¿Qué le dijo a su profesora?
  - El martes vino a pie, aún más tarde. ¿Qué dijo esta vez?
  - «¡Basta de cuentos!» Ella tenía una tarea para él después de clase. ¿Qué le dijo?
  - El miércoles la profesora tuvo que ir corriendo al colegio. ¿Qué había pasado antes de que saliera de casa?
  - Llegó sin los exámenes. ¿Por qué estaba tan contenta la clase? Di qué había pasado.
  - El director quiso saber por qué había llegado tarde. ¿Qué le dijo ella?
ending: «¡Basta de cuentos!», dijo el director, y le dio la escoba. Max se quedó a ayudar. Fuera, el oso miraba la moto nueva del director.
