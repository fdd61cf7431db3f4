level: A1
order: 7
title: Plural nouns
patterns:
  - {tag: NNS NNPS, unless: [{word: lots news maths physics chess}], mark: yes}
examples:
  - The thieves took two boxes.
  - Her feet are cold.
counterexamples:
  - The dog barks.
  - This is Ann's coat.
