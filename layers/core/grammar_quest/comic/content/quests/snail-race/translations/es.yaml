# Model-written translation.
title: La gran carrera
summary: Sid, el caracol, quiere ganar la carrera. El caballo no para de reírse.
prompts:
  - Sid, el caracol, sueña con ganar. Compáralo con el caballo.
  - Un cerdo también quiere correr. Compara al caballo con TODOS los demás corredores.
  - ¡Preparados, listos, ya! ¿Cómo corre el caballo?
  - Hay algo en el camino. ¿Por dónde salta el caballo?
  - El cerdo va segundo, pero ve algo estupendo. ¿Adónde va?
  - Vaya, el estanque está lleno de barro. Compara ahora al cerdo con el caballo.
  - El caballo casi llega a la bandera. ¡Pero mira quién va delante! ¿Cómo avanza Sid?
  - Los tres animales reciben un premio. Compara el de Sid con todos los demás.
ending: «¿Cómo lo has hecho?», grita el caballo. «¡No te he visto pasar!» «Salí pronto», dice Sid. «Esta sigue siendo la carrera del año pasado, ¿no?»
