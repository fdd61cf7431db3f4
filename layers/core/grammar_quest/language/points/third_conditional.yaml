level: B2
order: 1
title: Third conditional
patterns:
  - is: condition
    verb: {tense: past, perfect: yes}
    head: {is: unreal_result, verb: {}, mark: yes}
    mark: yes
  # In "if he'd come" nothing but the other clause shows that 'd is had.
  - is: condition
    verb: {}
    with: [{relation: aux, word: "'d had"}]
    head: {is: unreal_result, verb: {perfect: yes}, mark: yes}
    mark: yes
examples:
  - If she had read the map, she would have found the gold.
  - Had we known, we would have stayed.
counterexamples:
  - If she had a map, she would find the gold.
  - He asked if she had read the map.
