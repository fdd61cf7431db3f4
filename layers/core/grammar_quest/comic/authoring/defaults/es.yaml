past: ¿Qué pasó?
present: ¿Qué muestra la imagen?
future: ¿Qué pasará?
ending: Fin. ¡Bien contado!
