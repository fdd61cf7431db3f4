level: A1
order: 4
title: Present simple
patterns:
  - verb: {tense: present}
    is: simple
    with: [subject]
    unless: [{lemma: be}]
    mark: yes
  - verb: {tense: present}
    relation: conj
    is: simple
    unless: [{lemma: be}, {tag: VB, head: {without: [subject]}}]
    mark: yes
examples:
  - The detective examines the desk.
  - Owls don't sleep at night.
  - Does he cook?
counterexamples:
  - The detective is examining the desk.
  - Don't touch the cake.
  - She can cook.
