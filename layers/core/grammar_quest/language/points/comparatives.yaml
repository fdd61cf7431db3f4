level: A2
order: 5
title: Comparatives
patterns:
  - tag: JJR RBR
    unless: [{word: more less fewer later}, {word: better, previous: {word: "had 'd"}}]
    mark: yes
  - {word: more less, head: {tag: JJ RB VBN VBG, mark: yes}, side: before, mark: yes}
  - {word: than, mark: yes, unless: [{previous: {word: rather other}}, {relation: quantmod}]}
  - word: as
    relation: advmod
    mark: yes
    head: {tag: JJ RB, unless: [{word: soon well}], next: {word: as, mark: yes}}
examples:
  - The whale is bigger than the boat.
  - My hat is more expensive.
  - He is as tall as the door.
counterexamples:
  - The teacher wants more tea.
  - The whale is the biggest animal.
