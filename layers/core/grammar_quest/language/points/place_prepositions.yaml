level: A1
order: 10
title: Prepositions of place
patterns:
  - word: above behind below beneath beside between in inside near opposite outside under underneath among
    is: of_place
    unless: [{head: {word: interested believe believes dressed}}]
    mark: yes
  - word: on at against
    is: of_place
    unless:
      - head: {tag: JJ, word: good bad angry keen}
      - {word: at, head: {lemma: look laugh smile shout stare point wave bark throw glance aim}}
      - {word: on, head: {lemma: depend rely concentrate}}
    mark: yes
  - {word: over around round across along, is: of_place, unless: [{head: motion_verb}], mark: yes}
  - word: by
    relation: prep
    is: of_place
    with: [{relation: pobj, with: [{relation: det poss}]}]
    mark: yes
  - {word: across, mark: yes, next: {word: from, mark: yes}}
  - {word: next close, mark: yes, next: {word: to, is: of_place, mark: yes}}
  - {word: to, with: [{relation: pobj, word: left right, mark: yes}], mark: yes}
examples:
  - The key is under the teapot.
  - A mouse sits next to the jar.
  - The bench is in front of the tree.
counterexamples:
  - We get up at seven.
  - She looks at the map.
  - The cake was eaten by the dog.
