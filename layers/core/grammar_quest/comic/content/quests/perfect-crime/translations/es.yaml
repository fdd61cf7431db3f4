# Model-written translation.
title: El crimen perfecto
summary: El ladrón lo había planeado durante diez años. Ahora repasa todo lo que salió mal.
prompts:
  - El plan empezaba con el autobús de las ocho. ¿Cómo podría haber sido distinto? Usa «if».
  - Había traído a un amigo, y el guardia se despertó. ¿Cómo podría haber sido distinto?
  - También había traído algo de comer. ¿Cómo podría haber sido distinto?
  - Agarró algo a oscuras y salió corriendo. Ahora ha visto qué es. ¿Qué desea?
  - La policía supo su dirección en cinco minutos. ¿Cómo podría haber sido distinto?
  - ¡Adivina quién cobró la recompensa! El ladrón piensa en mascotas. ¿Qué desea?
ending: 'La postal dice: «Ojalá estuvieras aquí. P. D.: ¿Quién crees que apagó tu despertador?». El loro llevaba once años planeándolo.'
