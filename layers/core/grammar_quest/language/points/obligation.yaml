level: A2
order: 13
title: Must, have to and should
patterns:
  - {verb: {modal: must should need}, unless: [guess], mark: yes}
  - lemma: have need ought
    verb: {}
    with: [marked_infinitive]
    without: [{relation: dobj, side: after}]
    mark: yes
  - {word: got, is: have_got, verb: {}, with: [marked_infinitive], mark: yes}
  - {word: allowed supposed, with: [marked_infinitive], mark: yes}
  - {word: better, previous: {word: "had 'd", mark: yes}, head: {tag: VB}, mark: yes}
examples:
  - You must wash your hands.
  - The chef has to start again.
  - You shouldn't shout.
  - You must be careful.
counterexamples:
  - The chef must be exhausted.
  - I have a letter to write.
