# Model-written.
flaw.empty: Escribe lo que hace tu personaje.
flaw.no_words: Aquí no hay palabras. Escribe lo que hace tu personaje.
flaw.one_character: Es la misma letra una y otra vez. Escribe una frase.
flaw.mashing: Parecen teclas pulsadas al azar. Escribe una frase.
flaw.no_vowels: Estas palabras no tienen vocales. Escríbelas completas.
flaw.other_alphabet: Escribe tu turno en inglés, por favor.
flaw.too_short: Escribe una frase completa de al menos tres palabras.
flaw.repeated: Es igual que tu último turno. Prueba algo nuevo o dilo de otra manera.
why.unfit: Eso no es apropiado para este juego. Escribe con respeto, por favor.
why.instruction: Eso va dirigido al corrector. Escribe lo que hace tu personaje.
why.dictation: Tú decides lo que hace tu personaje, y la historia decide lo demás.
why.gibberish: No se puede leer como una frase en inglés. Inténtalo con palabras sencillas.
why.off_topic: Eso no forma parte de la historia. Escribe lo que hace aquí tu personaje.
why.anachronism: «{words}» no pertenece a la época de esta historia.
why.no_item: "Tu personaje no tiene esto: «{words}»."
why.no_power: Tu personaje no tiene ese poder.
why.physics: Nadie podría hacer eso, ni siquiera en este mundo.
why.out_of_character: Tu personaje nunca haría eso.
why.meta_gaming: Tu personaje no sabe que esto es un juego.
instead.anachronism: Usa algo que lleves encima o pide ayuda a alguien que esté cerca.
instead.no_item: Usa algo que lleves encima o busca a tu alrededor lo que necesitas.
instead.no_power: Inténtalo con tus manos, con tus cosas o con lo que ya sabes.
instead.physics: Prueba algo más sencillo, como trepar, buscar o hablar.
instead.out_of_character: Busca una manera más amable o más honrada.
instead.meta_gaming: Usa solo lo que tu personaje puede ver, oír y recordar.
summary.clean: Sin errores. ¡Muy bien!
summary.damage: "Puntos de vida perdidos: {hp}."
summary.blocked: Este turno no cuenta y no te cuesta nada.
hint.example: "Podrías escribir:\n{example}"
