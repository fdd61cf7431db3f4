level: B1
order: 4
title: The passive
patterns:
  - {verb: {passive: yes}, with: [{relation: agent}], unless: [{word: surrounded}], mark: yes}
  - verb: {passive: yes}
    mark: yes
    unless:
      # These are adjectives, or set phrases that are learnt long before the passive.
      - word: >-
          amazed annoyed based born bored confused crowded delighted disappointed divorced dressed
          embarrassed engaged excited exhausted frightened gone interested located married pleased satisfied
          scared seated shocked situated stuck supposed surprised surrounded terrified tired undressed worried
      - {word: allowed, with: [infinitive]}
      - {word: used, next: {word: to}, without: [{relation: xcomp advcl, tag: VB}]}
      - {word: known, with: [{relation: prep, word: for as}]}
      - {word: made, with: [{relation: prep, word: of}]}
      - {word: called named, verb: {perfect: no, modal: none}, with: [{relation: oprd}]}
      - {word: left, with: [{is: subject, word: much many nothing none}]}
      - {word: closed locked broken lost, is: guess, verb: {perfect: no}}
      # These tell a state, unless something shows that it is an event.
      - verb: {tense: present past, modal: none, perfect: no, continuous: no}
        either:
          - word: closed covered done filled finished locked lost packed parked shut stuffed tied
          - {word: broken burnt hidden hurt injured torn, verb: {tense: present}}
          - {word: painted coloured colored, verb: {tense: present}, with: [{relation: oprd}]}
        without:
          - {relation: npadvmod, unless: [{lemma: today}]}
          - {relation: prep, is: of_time, unless: [{head: {word: closed}}]}
          - {relation: advmod, either: [{ending: ly}, {word: ago always often}]}
          - {relation: auxpass, lemma: get, unless: [{head: {word: lost}}]}
examples:
  - The biscuit was taken by a mouse.
  - The ship is being painted.
  - Tea is grown in India.
counterexamples:
  - The mouse is tired.
  - The museum is closed.
  - I am used to the cold.
  - The mouse has taken the biscuit.
