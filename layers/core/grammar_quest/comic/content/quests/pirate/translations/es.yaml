# Model-written translation.
title: La pirata y el pulpo
summary: La pirata tenía un mapa y un plan. Por desgracia, el pulpo tenía ocho brazos.
prompts:
  - El viaje empezó con calma. ¿Qué estaba haciendo la pirata, y quién la observaba?
  - De repente, un visitante subió a bordo. ¿Qué hizo, y cómo reaccionó la pirata?
  - El ladrón huyó a una isla con su botín. ¿Quiénes fueron tras él, y cómo?
  - Había encontrado el lugar exacto, pero no podía sujetar una pala. ¿Qué hizo cada uno?
  - ¡Por fin, el tesoro! ¿Qué descubrió la pirata, y quién se puso contentísimo?
  - Hicieron un trato. ¿Qué recibió la pirata, y cómo lo celebró el pulpo?
ending: El pulpo llevaba once años buscando su patito y nunca le había visto la gracia al oro, que ni siquiera flota. La pirata volvió rica a casa, pero jamás recuperó su bañera.
