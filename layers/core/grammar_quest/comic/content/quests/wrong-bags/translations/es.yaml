# Model-written translation.
title: Las maletas cambiadas
summary: Cuatro personas, cuatro maletas negras y una bruja que no puede volar a casa.
prompts:
  - La bruja abre su maleta, pero su escoba no está. ¿Qué tiene?
  - Este jugador también tiene la maleta equivocada. ¿Tiene la escoba? ¡No! ¿Qué tiene?
  - Alguien no puede dormir sin ese juguete. ¿De quién es el osito?
  - ¿Tiene el rey la escoba? ¡No! ¿Qué tiene?
  - El cubo es del limpiador. ¡Mira, ahí está! ¿De quién es esa escoba?
  - La bruja está muy enfadada y le da una patada al balón. Un mes después, ¿qué tiene?
ending: 'Ya nadie quiere su antigua maleta. La bruja es una estrella del fútbol, el castillo está limpio y el futbolista duerme de maravilla. Solo los pilotos están descontentos: tienen un limpiador en la ventanilla.'
