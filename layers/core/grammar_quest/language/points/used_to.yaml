level: B1
order: 7
title: Used to
patterns:
  - {lemma: use, is: used_to, verb: {}, next: {word: to, mark: yes}, mark: yes}
examples:
  - Grandma used to fly planes.
  - Did he use to have a beard?
counterexamples:
  - She is used to flying.
  - This key is used to open the chest.
  - He used a spoon to dig.
