level: B1
order: 1
title: Second conditional
patterns:
  - is: condition
    verb: {perfect: no}
    either: [{verb: {tense: past}}, {verb: {modal: could}}, {word: were}]
    head: {is: unreal_result, verb: {perfect: no}, mark: yes}
    mark: yes
  # Many verbs look the same in the past, so with `would` the tag is not trusted.
  - is: condition
    verb: {modal: none, perfect: no}
    either: [same_in_the_past]
    head: {verb: {modal: would, perfect: no}, mark: yes}
    mark: yes
examples:
  - If I had a rocket, I would visit the moon.
  - She could see more if she were taller.
counterexamples:
  - If I have time, I will visit you.
  - If I had seen it, I would have told you.
  - She asked if I had a pen.
