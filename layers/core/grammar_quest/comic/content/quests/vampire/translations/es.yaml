# Model-written translation.
title: El vampiro de al lado
summary: Víctor tiene 500 años y da mucho miedo. Su nueva vecina cree que tiene frío.
prompts:
  - Este es Víctor, el vampiro. ¿Qué hace todo el día?
  - Todos los lunes le dice «¡Bu!» a Rose. Ella no tiene miedo. ¿Qué le da ella?
  - Todos los martes le enseña sus largos dientes. «¡Tienes hambre!», dice ella. ¿Qué come él?
  - Todos los miércoles corre tras ella. «¡Oh, una fiesta!», dice ella. ¿Qué hacen juntos?
  - Los jueves Víctor no dice «¡Bu!». Ahora Rose le cae bien. ¿Qué le da él?
  - Los viernes Rose va de compras. ¿Cómo llega a las tiendas?
ending: Rose tiene 900 años y guarda sus largos dientes en un vaso. «Tu “¡Bu!” es muy tierno, cariño», dice. «Escucha el mío». Ahora Víctor duerme con la luz encendida.
