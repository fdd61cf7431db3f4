off_topic: Escribe sobre esta imagen. Puedes usar la palabra «{name}».
too_short: Escribe una oración completa de tres palabras o más. ¿Quién hace qué?
not_english: Inténtalo en inglés, aunque sea con errores. Puedes usar la palabra «{name}».
unfit: Algunas de esas palabras no son apropiadas para clase. Revisa la ortografía o dilo de otra manera.
