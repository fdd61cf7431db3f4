level: A1
order: 5
title: Present continuous
patterns:
  - tag: VBG
    verb: {tense: present, modal: none, perfect: no, continuous: yes}
    unless: [going_to]
    mark: yes
  - {tag: VBN, verb: {tense: present, modal: none, perfect: no, continuous: yes}, mark: yes}
examples:
  - The chef is stirring the soup.
  - Are you listening?
  - We are going to the zoo.
counterexamples:
  - The film is boring.
  - It is going to snow.
  - The chef was stirring the soup.
