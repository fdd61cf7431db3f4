level: A1
order: 9
title: Possessives
patterns:
  - {tag: PRP$ WP$ POS, mark: yes}
  - {word: mine yours his hers ours theirs, unless: [{word: mine, with: [{relation: det}]}], mark: yes}
examples:
  - The dog has Grandma's slipper.
  - Their rocket is red.
  - The hat is mine.
counterexamples:
  - The dog's sleeping.
  - I can see her.
