level: A2
order: 11
title: The order of adjectives
patterns:
  - relation: amod
    is: quality
    mark: yes
    either: [{next: second_quality}, {next: {tag: ",", next: second_quality}}]
examples:
  - She rides a big blue bicycle.
  - He opens an old leather suitcase.
counterexamples:
  - The bicycle is big and blue.
  - There are many old books.
  - She rides a very big bicycle.
