level: A2
order: 3
title: Going to
patterns:
  - {word: going, is: going_to, verb: {}, with: [marked_infinitive], mark: yes}
  # A parser may take the verb for a purpose.
  - word: going
    verb: {continuous: yes}
    next: {tag: TO, head: {tag: VB}, mark: yes}
    mark: yes
examples:
  - The tower is going to fall.
  - Are you going to help?
counterexamples:
  - She is going to the shop.
  - She goes to buy bread.
