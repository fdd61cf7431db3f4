level: A1
order: 6
title: A, an and the
patterns:
  - {word: a an the, tag: DT, mark: yes}
examples:
  - An octopus opens the door.
  - She wants a bicycle.
counterexamples:
  - Our cats drink milk.
  - This dog is my friend.
