level: A1
order: 11
title: Can and can't
patterns:
  - {verb: {modal: can}, with: [modal], unless: [guess]}
  - verb: {modal: could, perfect: no}
    with: [modal]
    without: [condition]
    unless: [guess, unreal]
  - {lemma: can, tag: MD, verb: {}, mark: yes}
examples:
  - The parrot can talk.
  - I can't find my boots.
  - Could you pass the salt?
counterexamples:
  - He opens a can of beans.
  - That can't be the answer.
