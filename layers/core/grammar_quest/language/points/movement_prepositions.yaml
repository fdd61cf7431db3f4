level: A2
order: 8
title: Prepositions of movement
patterns:
  - word: into onto through towards toward
    is: of_place
    mark: yes
  - word: across along around round behind between down from off over past to under up
    is: of_place
    either: [{head: motion_verb}, {head: {relation: advmod prt dobj, head: motion_verb}}]
    mark: yes
  - {word: in on, is: of_place, head: {lemma: dive fall hop jump leap throw}, mark: yes}
  - {word: out away, head: motion_verb, next: {word: of from, is: of_place, mark: yes}, mark: yes}
  - {word: out, next: {word: of, is: of_place, mark: yes}, unless: [{head: {lemma: be make}}], mark: yes}
  # A parser may read "ran down the hill" as a phrasal verb and its object.
  - word: across along around down off over past up
    relation: prt advmod
    head: {is: motion_verb, unless: [{lemma: take bring lift blow get pull throw}]}
    next: {relation: det poss, head: {relation: dobj npadvmod, unless: [time]}}
    mark: yes
examples:
  - The frog hops into the teapot.
  - They ran across the street.
  - A mouse climbs out of the jar.
counterexamples:
  - The frog sits in the teapot.
  - She talks to the chef.
  - The shop is across the street.
