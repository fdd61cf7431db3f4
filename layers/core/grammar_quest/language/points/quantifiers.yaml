level: A2
order: 7
title: Quantifiers
patterns:
  - word: some any many much few fewer several plenty lots both all each none enough
    unless: [{relation: advmod}, {previous: {word: at}}, {head: time_word, word: all each}]
    mark: yes
  - {word: much many, previous: {word: how}, mark: yes}
  - {word: no every neither either, relation: det, unless: [{head: time_word, word: every}], mark: yes}
  - {word: lot couple bit most, next: {word: of}, mark: yes}
  - {word: most more less, relation: amod, mark: yes, next: {tag: NN NNS}}
  # "A little milk" is an amount, and "a little dog" is not.
  - word: little
    mark: yes
    either:
      - relation: dobj attr nsubj
      - head:
          lemma: >-
            bread butter cheese chocolate coffee cream english flour food help honey hope ice jam juice luck
            milk money oil paint patience pepper rain rice salt sand sleep snow soup space sugar tea time
            water work
examples:
  - There are a few crumbs on the plate.
  - We haven't got much sugar.
  - Add a little milk.
counterexamples:
  - A little dog barks.
  - The whale is much bigger.
