level: A2
order: 2
title: Past continuous
patterns:
  - verb: {tense: past, perfect: no, continuous: yes}
    unless: [going_to, unreal]
    mark: yes
examples:
  - Grandma was knitting when the bell rang.
  - Were they dancing?
counterexamples:
  - The story was exciting.
  - Grandma had been knitting.
