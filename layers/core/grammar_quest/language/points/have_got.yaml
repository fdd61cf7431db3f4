level: A1
order: 3
title: Have got
patterns:
  - word: got
    is: have_got
    verb: {}
    without: [infinitive]
    either: [{with: [object]}, {verb: {question: yes}}]
    mark: yes
examples:
  - The pirate has got a map.
  - I haven't got a ticket.
  - Have they got a garden?
counterexamples:
  - She got a letter.
  - We have got to hurry.
