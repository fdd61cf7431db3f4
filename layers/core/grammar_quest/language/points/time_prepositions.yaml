level: A2
order: 9
title: Prepositions of time
patterns:
  - word: at in on by for from between around within
    is: of_time
    unless: [{word: for, with: [{lemma: breakfast lunch dinner supper birthday}]}]
    mark: yes
  - word: after before during since till until
    with: [{relation: pobj}]
    unless: [{word: after, head: {lemma: look run chase}}]
    mark: yes
examples:
  - The party starts at six o'clock.
  - We sail on Friday.
  - It snows in January.
counterexamples:
  - The party is at the castle.
  - The map is on the table.
