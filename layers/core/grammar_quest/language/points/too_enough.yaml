level: B1
order: 8
title: Too and enough
patterns:
  - word: too
    side: before
    next: {tag: JJ RB VBN VBG DT}
    unless: [{head: {verb: {tense: past present future}}, next: {tag: RB DT}}]
    mark: yes
  - {word: enough, mark: yes}
examples:
  - The hat is too small.
  - The ladder isn't long enough.
  - There is too much salt in it.
counterexamples:
  - The dog wants a hat too.
  - The hat is very small.
