level: B1
order: 9
title: Must, might and can't for guesses
patterns:
  - {verb: {modal: must may might can could}, is: guess, mark: yes}
examples:
  - The chef must be exhausted.
  - That can't be the answer.
  - The thief might have used a ladder.
counterexamples:
  - You must wash your hands.
  - You must be careful.
  - I can't find my boots.
  - May I sit here?
