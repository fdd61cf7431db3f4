level: A2
order: 1
title: Past simple
patterns:
  - {verb: {tense: past}, is: simple, unless: [used_to, unreal], mark: yes}
examples:
  - The pirate dug a hole.
  - We didn't see the ship.
  - Was it cold?
counterexamples:
  - The pirate has dug a hole.
  - If I had a ship, I would sail away.
