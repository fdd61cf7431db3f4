meta:
  id: pirate
  title: The Pirate and the Octopus
  summary: The pirate had a map and a plan. Unfortunately, the octopus had eight arms.
  level: B2
tense: past
cast:
  octopus:
    words: [octopus, squid, sea monster, monster, creature, thief]
    pronoun: he
  keg: {art: barrel}
panels:
  - background: ship
    prompt: The voyage began quietly. What was the pirate doing, and who was watching?
    answers:
      - The pirate was studying the map while her parrot watched.
      - The parrot watched as the pirate examined an old map.
    entities:
      barrel: {x: 56, scale: 1.1, role: tiny_prop}
      map: {on: barrel, scale: 1.1, role: essential}
      keg: {x: 79, scale: 0.85, role: tiny_prop}
      parrot: {on: keg, x: 82, flip: true}
      pirate: {x: 30, pose: thinking, role: essential}

  - background: ship
    prompt: Suddenly, a visitor climbed aboard. What did he do, and how did the pirate react?
    answers:
      - An octopus stole the map, and the pirate screamed.
      - The pirate was shocked because an octopus had taken her map.
    entities:
      pirate: {x: 22, pose: surprised, role: essential}
      map: {on: octopus, x: 84, y: 52, role: essential}
      octopus: {x: 65, pose: stealing, scale: 1.2, role: essential}

  - background: beach
    prompt: The thief escaped to an island with his prize. Who went after him, and how?
    answers:
      - The pirate and her parrot chased the octopus, who still had the map.
      - The pirate ran after the octopus to get her map back, and the parrot flew after them.
    entities:
      pirate: {x: 24, pose: running, role: essential}
      parrot: {x: 51, y: 40, pose: flying}
      map: {on: octopus, x: 89, y: 58, scale: 0.9}
      octopus: {x: 69, pose: running, scale: 1.05, role: essential}

  - background: beach
    context: The octopus cried because he could not dig, so the pirate dug a hole and found a chest.
    prompt: He had found the right spot, but he could not hold a spade. What did each of them do?
    answers:
      - The octopus cried while the pirate dug a hole and found a chest.
      - The pirate dug a hole to reach the chest because the octopus was crying.
    entities:
      chest: {x: 49, y: 91, scale: 0.8}
      hole: {x: 43, y: 95}
      pirate: {x: 21, y: 95, pose: digging, role: essential}
      octopus: {x: 79, pose: sad, flip: true, scale: 0.9, role: essential}

  - background: beach
    context: The pirate opened the chest and found only a rubber duck, which delighted the octopus.
    prompt: At last, the treasure! What did the pirate discover, and who was delighted?
    answers:
      - The pirate found a rubber duck in the chest, and the octopus was delighted.
      - When the pirate opened the chest and saw a duck, the octopus cheered.
    entities:
      chest: {x: 46, pose: open, role: essential}
      duck: {on: chest, y: 77, role: essential}
      pirate: {x: 17, pose: amazed, role: essential}
      octopus: {x: 79, pose: cheering, flip: true, scale: 0.92}

  - background: ship
    context: The octopus gave the pirate a heap of gold and took a bath with his duck.
    prompt: They made a deal. What did the pirate get, and how did the octopus celebrate?
    answers:
      - The pirate got the gold, and the octopus took a bath with his duck.
      - After the octopus had given the pirate his gold, he sat in the bath with the duck on his head.
    entities:
      pirate: {x: 19, pose: cheering, role: essential}
      octopus: {on: bathtub, y: 80, pose: cheering, role: essential}
      duck: {on: octopus, y: 43}
      bathtub: {x: 73, scale: 1.2}
      gold: {x: 41, y: 95, scale: 1.1}
ending: >-
  The octopus had been looking for his duck for eleven years, and he had never seen the point of gold,
  which does not even float. The pirate sailed home rich, but she never got her bath back.
