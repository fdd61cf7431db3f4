# Model-written translation.
sentence: «{name}» {happened}.
and: '{first} y {last}'
comma: ', '
article: se queda en una silueta borrosa
tense earlier: envejece varias décadas
tense later: viaja décadas al futuro
agreement: se parte en dos mitades que no concuerdan
number more: se multiplica
number fewer: se queda en un trocito
preposition: va justo adonde dicen tus palabras
preposition askew: se tuerce hacia un lado
word_order: se desordena por completo
verb_form: se vuelve de piedra
pronoun: empieza a parecerse a otro
word_choice: se convierte en queso
spelling: chorrea tinta
punctuation: pierde color por una fuga
capitalization smaller: se encoge
capitalization larger: se hincha como un globo
fragment: pierde un pedazo
run_on: se emborrona con su vecino
dimmed: se apaga porque falta en tu frase
deleted: desaparece
fallen: cae al suelo
clean: Tus palabras mantienen firme el dibujo.
drawn: El dibujo sigue tus palabras.
carried: Los errores anteriores siguen a la historia hasta esta viñeta.
upheld: Tu profe te da la razón y ese daño se deshace.
collapsed: ¡La escena se derrumba! Reescribe esta viñeta para salvarla.
