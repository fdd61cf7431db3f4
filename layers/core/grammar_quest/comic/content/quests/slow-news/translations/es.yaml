# Model-written translation.
title: Un día sin noticias
summary: La reportera necesita una gran noticia, pero en este pueblo nunca pasa nada. Al menos, delante de ella.
prompts:
  - La única noticia de hoy es una hortaliza. ¿Qué le están haciendo?
  - ¡Qué pueblo tan aburrido! Ella no se da la vuelta. ¿Qué le está pasando al cartero?
  - Sigue sin haber noticias. La calabaza no se ha movido. ¿Qué le está pasando al tractor?
  - Solo puede entrevistar a uno de los dos hombres. ¿A cuál elige? Usa «who».
  - Por fin oye algo y se da la vuelta. ¡Oh, no! ¿Qué le está pasando a su gran noticia?
  - El premio a la mejor foto de prensa es para otro. ¿Quién es? Usa «who» o «that».
ending: Su artículo sale en la página 19, con el titular «Desaparece una calabaza del pueblo». Se muda a la ciudad, donde sí pasan cosas.
