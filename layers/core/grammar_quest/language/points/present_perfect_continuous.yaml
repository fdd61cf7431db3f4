level: B1
order: 3
title: Present perfect continuous
patterns:
  - {tag: VBG, verb: {tense: present, modal: none, perfect: yes, continuous: yes}, mark: yes}
examples:
  - The pirate has been digging since noon.
  - Have you been running?
counterexamples:
  - The pirate had been digging.
  - The trip has been interesting.
  - The hole has been filled.
