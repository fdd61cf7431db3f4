level: A1
order: 1
title: The verb be
patterns:
  - lemma: be
    verb: {tense: present past, modal: none, perfect: no, continuous: no}
    without: [{relation: expl}]
    mark: yes
examples:
  - The parrot is green.
  - We aren't pirates.
  - Were you at the party?
counterexamples:
  - The parrot is flying.
  - There is a parrot here.
