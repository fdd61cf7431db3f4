a_or_an: Escribe «{meant}» antes de «{written}». «An» va antes de un sonido vocálico, y «a» antes de cualquier otro.
missing_article: Aquí falta un artículo. Pon «{meant}» antes de «{written}».
extra_article: Aquí no hace falta artículo. Quita «{written}».
wrong_article: «The» señala algo que ya conocemos, y «a» uno cualquiera. Aquí necesitas «{meant}».
needs_present: Aquí hace falta el presente. Escribe «{meant}», no «{written}».
needs_past: Aquí hace falta el pasado. Escribe «{meant}», no «{written}».
needs_future: Esto todavía no ha pasado. Escribe «{meant}», no «{written}».
third_person: Cuando una sola persona o cosa hace algo, el verbo termina en -s. Escribe «{meant}».
agreement: El verbo debe concordar con quien hace la acción. Escribe «{meant}», no «{written}».
needs_plural: Aquí hay más de uno, así que escribe «{meant}».
needs_singular: Es una sola cosa, o algo que en inglés no se cuenta. Escribe «{meant}».
irregular_plural: Esta palabra tiene un plural especial. Escribe «{meant}», no «{written}».
wrong_preposition: En inglés aquí se usa «{meant}», no «{written}».
missing_preposition: Falta una preposición. Añade «{meant}».
extra_preposition: En inglés aquí no va preposición. Quita «{written}».
swapped: Estas dos palabras van al revés. Escribe «{meant}».
misplaced: Estas palabras están desordenadas. Escribe «{meant}».
base_form: Aquí el verbo va en su forma básica, sin terminación. Escribe «{meant}».
ing_form: Aquí el verbo necesita la forma en -ing. Escribe «{meant}».
participle: Aquí hace falta el participio, como «done» o «seen». Escribe «{meant}».
finite_form: «{written}» no puede ser el verbo principal por sí solo. Escribe «{meant}».
irregular_verb: Este verbo es irregular y no lleva -ed. Escribe «{meant}».
missing_helper: El verbo necesita una palabra que lo ayude. Añade «{meant}».
extra_helper: Aquí el verbo no necesita ayuda. Quita «{written}».
wrong_helper: Aquí la forma verbal correcta es «{meant}», no «{written}».
wrong_pronoun: «{written}» no es el pronombre para este lugar de la oración. Escribe «{meant}».
missing_pronoun: Falta un pronombre. Añade «{meant}».
extra_pronoun: Ya has dicho quién o qué. Quita «{written}».
wrong_word: «{written}» no encaja aquí. La palabra que buscas es «{meant}».
wrong_relative: ¡Es de la misma familia, pero es otra palabra! Aquí necesitas «{meant}», no «{written}».
comparison: Fíjate en cómo se compara con esta palabra. Escribe «{meant}», no «{written}».
missing_word: Falta una palabra. Añade «{meant}».
extra_word: Sobra una palabra. Quita «{written}».
misspelt: Revisa la ortografía. Se escribe «{meant}».
garbled: Cuesta reconocer esta palabra. ¿Querías decir «{meant}»?
lookalike: «{written}» es otra palabra que se escribe o suena parecido. Necesitas «{meant}».
spacing: Revisa el espacio. Escribe «{meant}».
apostrophe: Revisa el apóstrofo. Escribe «{meant}».
possessive: Para decir de quién es algo se usa un apóstrofo. Escribe «{meant}».
missing_stop: Termina la oración con un punto.
question_mark: Una pregunta termina con un signo de interrogación.
missing_comma: Pon una coma después de «{written}» para marcar la pausa.
extra_comma: Estas palabras van juntas, así que quita la coma.
first_capital: Una oración empieza con mayúscula.
name_capital: En inglés, «{meant}» siempre se escribe con mayúscula.
extra_capital: «{meant}» no es un nombre propio, así que aquí no lleva mayúscula.
missing_subject: En inglés hay que decir quién hace la acción. Añade un sujeto, como «{meant}».
missing_verb: Una oración necesita un verbo. Añade «{meant}».
half_a_sentence: Con «{written}», esto es solo media oración. Termina la idea o quita esa palabra.
comma_splice: Una coma no basta para unir dos oraciones. Pon un punto después de «{written}».
fused: Se han juntado dos oraciones. Pon un punto después de «{written}».
alphabet: Aquí hay una letra de otro alfabeto. Escribe «{meant}» con un teclado inglés.
missing_space: Pon un espacio después de «{written}».
double_link: Basta un conector para unir dos oraciones. Quita «{written}».
hint.article: Algo falla con el artículo en «{written}». ¿Lleva «a», «the» o nada?
hint.tense: Revisa el tiempo verbal de «{written}». ¿Cuándo ocurre?
hint.agreement: Comprueba que el verbo concuerde con quien hace la acción en «{written}».
hint.number: Revisa «{written}». ¿Es una cosa o más de una?
hint.preposition: Revisa la preposición en «{written}». Puede estar mal, faltar o sobrar.
hint.word_order: Revisa el orden de las palabras cerca de «{written}».
hint.verb_form: "Revisa el verbo en «{written}»: su forma y su auxiliar."
hint.pronoun: Revisa el pronombre en «{written}». ¿A quién o a qué te refieres?
hint.word_choice: Algo no encaja en «{written}». Prueba con otra palabra o dilo de otra manera.
hint.spelling: Revisa cómo se escribe «{written}». Quizá no sea la palabra que buscas.
hint.punctuation: Revisa la puntuación en «{written}».
hint.capitalization: Revisa las mayúsculas en «{written}».
hint.fragment: Falta algo en «{written}». Una oración necesita sujeto y verbo.
hint.run_on: Puede que dos oraciones se hayan juntado en «{written}». ¿Dónde termina la primera?
