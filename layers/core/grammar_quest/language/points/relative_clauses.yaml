level: B1
order: 5
title: Relative clauses
patterns:
  - {relation: relcl, is: finite, with: [{tag: WP WDT WRB, mark: yes}]}
  - {relation: relcl, is: finite, with: [{with: [{tag: WP WDT WP$, mark: yes}]}]}
  - {relation: relcl, is: finite, with: [{word: that, mark: yes}], unless: [{head: {lemma: fact idea news}}]}
  # The map I found
  - relation: relcl
    is: finite
    with: [subject]
    without: [{tag: WP WDT WRB}, {relation: mark}]
    unless: [{head: {lemma: time moment, relation: npadvmod pobj}}, {head: {with: [{tag: WP WDT}]}}]
    mark: yes
  # A parser may give the clause another relation, though its pronoun follows a noun or a comma.
  - word: who which
    relation: nsubj nsubjpass dobj
    head: {relation: advcl acl appos ccomp conj, is: finite}
    either: [{previous: {tag: ","}}, {previous: {tag: NN NNS NNP, unless: [{head: {lemma: ask tell show}}]}}]
    mark: yes
examples:
  - The girl who found the key is my sister.
  - This is the map that we need.
  - The soup he cooked was cold.
counterexamples:
  - Who found the key?
  - I think that we need a map.
  - I have nothing to wear.
