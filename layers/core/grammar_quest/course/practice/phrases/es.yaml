start: Empieza por «{words}…».
use: Usa «{words}».
summary: Mira cada dibujo y escribe una frase.
ending: ¡Muy bien! Juega otra vez para ver dibujos nuevos.
