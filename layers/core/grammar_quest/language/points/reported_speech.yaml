level: B1
order: 6
title: Reported speech
patterns:
  - lemma: >-
      add admit agree announce answer ask claim complain confess deny explain insist mention promise reply
      report say shout suggest tell warn whisper wonder write
    verb: {tense: past present, modal: none, question: no}
    either: [{with: [subject]}, {relation: conj}]
    with: [{relation: ccomp, side: after, is: statement, verb: {question: no}, mark: yes}]
    without: [quotation_mark]
    unless: [{next: {word: ", :"}}, {verb: {tense: present}, either: [{lemma: wonder}, {with: [speaker]}]}]
    mark: yes
  # Did she say that she was ill?
  - lemma: say tell ask
    verb: {tense: past, question: yes}
    with: [{relation: ccomp, side: after, is: statement, mark: yes}]
    without: [quotation_mark]
    mark: yes
  # A parser may take a reported question for a condition.
  - lemma: ask wonder
    verb: {tense: past}
    with: [{relation: advcl, side: after, with: [{word: if whether}], mark: yes}]
    mark: yes
  - word: know
    head: {lemma: want, verb: {tense: past}}
    with: [{relation: ccomp, is: statement, mark: yes}]
    mark: yes
  - {lemma: admit deny, verb: {tense: past}, with: [{relation: xcomp, tag: VBG, mark: yes}], mark: yes}
  - {lemma: say, verb: {tense: past, passive: no}, with: [marked_infinitive], without: [object], mark: yes}
  # Orders and requests
  - lemma: advise ask beg order remind tell warn
    verb: {tense: past present, modal: none}
    either:
      - with: [{relation: dobj dative nsubjpass}, marked_infinitive]
      - with: [{relation: ccomp, with: [subject, {is: to, mark: yes}]}]
    without: [quotation_mark]
    unless: [{tag: VB, without: [subject]}]
    mark: yes
examples:
  - The chef said that the soup was ready.
  - She asked where the key was.
  - He told us to sit down.
counterexamples:
  - The chef said hello.
  - The chef said, "The soup is ready."
  - He told us a joke.
  - Tell me what you see.
