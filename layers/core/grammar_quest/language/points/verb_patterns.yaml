level: A2
order: 14
title: Verbs with to or -ing
patterns:
  - relation: xcomp ccomp
    verb: {tense: none}
    either: [{with: [{is: to, mark: yes}]}, {tag: VBG}]
    head:
      lemma: >-
        admit advise afford agree allow appear arrange ask attempt avoid begin choose consider continue dare
        decide deny deserve dislike encourage enjoy expect fail fancy finish forget give go hate help hope
        imagine intend invite keep learn like love manage mean mind miss need offer persuade plan practice
        practise prefer prepare pretend promise quit recommend refuse regret remember remind risk seem stand
        start stop suggest teach tell tend threaten try want warn wish
      unless: [{lemma: go, with: [infinitive]}]
    mark: yes
  # Let us go, made him laugh
  - {tag: VB, relation: ccomp xcomp, verb: {tense: none}, head: {lemma: let make help}, mark: yes}
  # Good at skating
  - {tag: VBG, relation: pcomp pobj, previous: {tag: IN}, mark: yes}
  - tag: NN
    ending: ing
    previous: {tag: IN, head: {tag: JJ}}
    unless: [{word: something nothing anything everything}]
    mark: yes
  # A parser may take the second verb for a noun, or the first for an auxiliary.
  - tag: NN VBG
    ending: ing
    without: [{relation: det poss}]
    unless: [{word: something nothing anything everything spring morning evening pudding string}]
    previous:
      either:
        - lemma: avoid enjoy finish go hate keep like love mind practise prefer start stop suggest
        - {word: up, head: {lemma: give}}
    mark: yes
examples:
  - The alien wants to dance.
  - Grandma enjoys skating.
  - They stopped talking.
counterexamples:
  - The alien is going to dance.
  - We have to leave.
  - She went out to buy milk.
