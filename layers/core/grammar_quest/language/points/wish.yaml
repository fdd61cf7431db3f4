level: B2
order: 2
title: Wish and if only
patterns:
  - lemma: wish
    verb: {}
    with:
      - relation: ccomp advcl
        side: after
        is: statement
        verb: {}
        mark: yes
        without: [{relation: mark advmod, word: if when because}]
    mark: yes
  - {verb: {}, with: [if_only], mark: yes}
examples:
  - The fish wishes it had legs.
  - I wish I hadn't shouted.
  - If only it would stop raining!
counterexamples:
  - I wish you luck.
  - She made a wish.
  - They wish to leave.
