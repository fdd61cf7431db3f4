level: A2
order: 12
title: Present perfect
patterns:
  - verb: {tense: present, modal: none, perfect: yes, continuous: no}
    unless: [{is: have_got, either: [{with: [object]}, {with: [infinitive]}, {verb: {question: yes}}]}]
    mark: yes
  # A parser may read "he's just left" as "he is" and an adjective.
  - tag: VBN
    head: {word: "'s", verb: {}, mark: yes}
    either: [{word: gone}, {previous: {word: already just never}}, {next: {tag: DT PRP$}}]
    mark: yes
examples:
  - The cat has eaten the fish.
  - Have you ever seen a whale?
  - She's lost her hat.
counterexamples:
  - The cat has a fish.
  - She has got a hat.
  - The cat had eaten the fish.
