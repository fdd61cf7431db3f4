# Model-written translation.
title: Solo un pez
summary: Finn era el mejor pescador del lago, o eso decía. Solo necesitaba un pez para la cena.
prompts:
  - El domingo pasado, Finn le prometió un pez a su familia. ¿A qué hora empezó a pescar?
  - ¡Después de cinco horas notó algo pesado! ¿Qué pescó?
  - Después de comer llegó un oso. ¿Qué estaba haciendo Finn en ese momento?
  - Dos minutos después, Finn se despertó. ¿Cómo se sintió, y por qué? Usa una sola frase.
  - Empezó a llover y Finn se rindió. ¿A qué hora fue andando al mercado?
  - «Un pescado, por favor», dijo Finn. Entonces levantó la vista. ¿Qué estaba haciendo allí el oso?
ending: Finn no tenía dinero, así que pagó con el paraguas. En la cena contó cómo luchó cinco horas con aquel pez. «Qué raro», dijo su hija. «¿Ya llevaba el precio puesto?»
