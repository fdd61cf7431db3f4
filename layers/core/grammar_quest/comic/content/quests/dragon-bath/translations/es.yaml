# Model-written translation.
title: Día de baño
summary: El rey tiene una misión para su caballero más valiente. Como está de vacaciones, va Tim.
prompts:
  - «¡Dragón huele fatal!», dice el rey. «¡Haz algo!» ¿Qué debe hacer Tim?
  - La cueva está lejos, pero Tim tiene un plan. ¿Cómo va a llegar?
  - ¡Chis! Tim está preocupado. ¿Qué pasará si despierta al dragón?
  - El dragón está despierto y odia el agua. Tim hace una promesa. ¿Qué le dará?
  - ¡Funciona! El dragón está limpio, pero mira a Tim. ¿Qué tiene que hacer ahora?
  - ¡Oh, no! El dragón tiene tres amigos sucios. ¿Qué va a hacer el pobre Tim?
ending: Cuarenta dragones después, Tim vuelve a casa. «¿Dónde estabas?», pregunta el rey. Lleva en brazos un perrito apestoso. «Dragón sigue esperando su baño».
