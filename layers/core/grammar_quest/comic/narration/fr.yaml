# Model-written translation.
sentence: « {name} » {happened}.
and: '{first} et {last}'
comma: ', '
article: s'efface jusqu'à n'être plus personne
tense earlier: vieillit de plusieurs décennies
tense later: file vers le futur
agreement: se coupe en deux moitiés en désaccord
number more: se multiplie
number fewer: se réduit à un petit bout
preposition: va exactement là où tes mots le disent
preposition askew: penche de travers
word_order: se retrouve en désordre
verb_form: se change en pierre
pronoun: se met à ressembler à quelqu'un d'autre
word_choice: se change en fromage
spelling: fond en coulures d'encre
punctuation: se met à fuir
capitalization smaller: rétrécit
capitalization larger: gonfle comme un ballon
fragment: perd un morceau
run_on: bave sur son voisin
dimmed: s'assombrit, car ta phrase n'en parle pas
deleted: disparaît
fallen: tombe par terre
clean: Tes mots gardent l'image intacte.
drawn: L’image suit tes mots.
carried: Les erreurs précédentes suivent l'histoire jusque dans cette case.
upheld: Ton professeur te donne raison, et ce dégât est annulé.
collapsed: La scène s'effondre ! Réécris cette case pour la sauver.
