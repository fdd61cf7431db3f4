# Model-written translation.
title: El sombrero equivocado
summary: El mago Marco solo necesita un conejo. Su sombrero tiene otras ideas.
prompts:
  - «¡Y ahora, un conejo!», dice Marco. Pero ¿qué tiene en la mano?
  - «¡Y ahora, un CONEJO!» ¿Qué animal es este, y dónde está?
  - «¡No! ¡Tiene las orejas largas!», dice Marco. ¿Qué animal llega, y qué está comiendo?
  - «¡No! ¡Es gris, con orejas GRANDES!» Ay. ¿Qué hay ahora sobre la mesa?
  - Entonces, ¿dónde está la coneja? ¡Aquí! ¿Qué está haciendo?
  - La coneja también sabe hacer magia. «¡Y ahora, un mago!» ¿Dónde está Marco?
ending: Ahora la coneja es famosa, y Marco trabaja para ella. Cobra una zanahoria por función. El elefante sigue sobre la mesa.
