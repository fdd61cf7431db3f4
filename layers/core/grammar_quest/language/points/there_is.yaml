level: A1
order: 2
title: There is and there are
patterns:
  - {lemma: be, with: [{relation: expl, mark: yes}], mark: yes}
  # There used to be, there is going to be
  - {lemma: be, relation: xcomp, head: {with: [{relation: expl, mark: yes}]}, mark: yes}
  # Are there any?
  - {lemma: be, verb: {question: yes}, next: {word: there, mark: yes}, mark: yes}
examples:
  - There is a duck in the bath.
  - Are there any biscuits?
  - There used to be a tree here.
counterexamples:
  - The duck is over there.
  - She lives there.
