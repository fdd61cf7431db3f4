level: A2
order: 10
title: Adverbs of manner and frequency
patterns:
  - tag: RB
    ending: ly
    head: {tag: VB VBD VBG VBN VBP VBZ RB}
    unless: [{word: only really actually probably nearly finally exactly}]
    mark: yes
  - {word: always usually often sometimes never seldom rarely, mark: yes}
  - word: fast hard well late early high loud straight
    tag: RB
    relation: advmod conj
    unless: [{word: well, previous: {word: as}}, {head: {lemma: be}}]
    mark: yes
examples:
  - The thief opens the door quietly.
  - Grandma always wins.
  - The robot works hard.
counterexamples:
  - The dog is friendly.
  - It is a fast car.
