level: A1
order: 8
title: Personal pronouns
patterns:
  - tag: PRP
    unless: [{word: mine yours his hers ours theirs}]
    mark: yes
examples:
  - She waves at him.
  - The cat washes itself.
counterexamples:
  - Her brother waves.
  - The hat is mine.
