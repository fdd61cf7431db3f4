# Model-written translation.
title: La galleta desaparecida
summary: Alguien se está comiendo todas las galletas, y el detective encuentra migas allá donde va.
prompts:
  - ¡La última galleta ha desaparecido! ¿Dónde busca pistas el detective?
  - Se oye un ruido fuera. ¿Adónde va el detective?
  - Tiene la mano en el pomo. ¿Qué hace el detective?
  - ¡El tarro está vacío! ¿Con quién habla el detective, y de qué?
  - ¡Más migas y un nuevo sospechoso! ¿A quién encuentra el detective, y dónde?
  - Algo cruje, así que el detective se quita el sombrero. ¿Qué ve el cocinero?
ending: ¡Por eso hay migas allá donde va! El detective le da trabajo al ratón. Al fin y al cabo, es el único de la oficina capaz de encontrar una galleta.
