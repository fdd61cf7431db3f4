# Model-written translation.
sentence: „{name}“ {happened}.
and: '{first} und {last}'
comma: ', '
article: verblasst zu einem Niemand
tense earlier: altert um Jahrzehnte
tense later: saust Jahrzehnte in die Zukunft
agreement: zerfällt in zwei uneinige Hälften
number more: vervielfacht sich
number fewer: schwindet zu einem Stückchen
preposition: landet genau dort, wo deine Worte es sagen
preposition askew: kippt zur Seite
word_order: gerät ganz durcheinander
verb_form: wird zu Stein
pronoun: sieht plötzlich aus wie jemand anderes
word_choice: wird zu Käse
spelling: zerläuft zu Tinte
punctuation: bekommt ein Leck
capitalization smaller: schrumpft
capitalization larger: bläht sich auf wie ein Ballon
fragment: verliert ein Stück
run_on: verschmiert mit dem Nachbarn
dimmed: fehlt in deinem Satz und wird blass
deleted: verschwindet
fallen: fällt zu Boden
clean: Deine Worte halten das Bild zusammen.
drawn: Das Bild folgt deinen Worten.
carried: Frühere Fehler folgen der Geschichte in dieses Bild.
upheld: Deine Lehrkraft gibt dir recht, und der Schaden ist behoben.
collapsed: Die Szene stürzt ein! Schreib dieses Bild neu, um sie zu retten.
