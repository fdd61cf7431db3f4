level: A2
order: 15
title: First conditional
patterns:
  - is: condition
    verb: {modal: none can}
    either: [{verb: {tense: present}}, same_in_the_past]
    mark: yes
    head:
      mark: yes
      verb: {}
      either:
        - verb: {modal: will shall can may might should must}
        - going_to
        - {tag: VB, without: [subject]}
examples:
  - If the cat jumps, the vase will fall.
  - We won't win unless you run.
  - If you are cold, shut the door.
counterexamples:
  - If you heat ice, it melts.
  - I wonder if it will rain.
  - If the cat jumped, the vase would fall.
