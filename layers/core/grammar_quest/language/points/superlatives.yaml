level: A2
order: 6
title: Superlatives
patterns:
  - {tag: JJS RBS, unless: [{word: most least}], mark: yes}
  - word: most least
    either: [{next: {tag: JJ RB VBN VBG, mark: yes}}, {previous: {word: the}}]
    unless: [{previous: {word: at}}]
    mark: yes
examples:
  - This is the smallest key.
  - She has the most comfortable chair.
counterexamples:
  - Most of the guests have left.
  - This key is smaller.
