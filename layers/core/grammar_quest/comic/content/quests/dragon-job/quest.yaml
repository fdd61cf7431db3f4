meta:
  id: dragon-job
  title: Dragon Seeks Work
  summary: Nobody needs a dragon these days, and the rent on the cave is due on Friday.
  level: B1
tense: present
cast:
  dragon: {pronoun: he}
panels:
  - background: cave
    tense: past
    prompt: The dragon misses the old days. How did he use to spend his time?
    points: [used_to]
    answers:
      - The dragon used to chase knights.
      - He used to sleep on his gold.
      - He used to have a lot of gold.
      - He used to fight knights and scare them.
      - He used to chase people near the castle.
    picture: The sad dragon reads a newspaper.
    earlier: [The dragon chases two knights at a castle., The dragon sleeps on gold.]

  - background: street
    prompt: On Monday he is a taxi driver, but he cannot even get in. Why not? Use “too” or “enough”.
    points: [too_enough]
    answers:
      - The dragon is too big for the taxi.
      - The taxi is too small for the dragon.
      - He cannot drive the taxi because it is too small.
      - The dragon is too big.
      - The taxi is too small.
      - There is not enough space in the taxi.
    picture: The dragon is sad.
    entities:
      dragon: {x: 32, scale: 1.25}
      taxi: {x: 80, scale: 0.5}

  - background: beach
    prompt: On Tuesday he sells ice cream, and it melts when he breathes. What is his problem? Use “too” or “enough”.
    points: [too_enough]
    answers:
      - The dragon is too hot to sell ice cream.
      - The ice cream melts because he is too hot.
      - The ice cream melts because the dragon is not cold enough.
      - He is too warm for the job.
      - The ice cream gets too warm.
    picture: The dragon is hot. The ice cream is wet. The girl is sad.
    entities:
      dragon: {x: 28}
      ice_cream: {x: 61, y: 72, scale: 1.4}
      girl: {x: 85, flip: true}

  - background: kitchen
    tense: past
    prompt: On Wednesday he meets his old enemy, who makes pizza now. How did the knight use to live?
    points: [used_to]
    answers:
      - The knight used to ride a horse.
      - The knight used to live in a castle.
      - The knight used to guard a castle, but now he makes pizza.
      - The knight used to have a horse.
      - The knight used to work in a castle.
      - The knight used to be a soldier.
    picture: The knight holds a pizza. The dragon is surprised.
    earlier: [The knight rides a horse in a field., The knight guards a castle.]

  - background: kitchen
    prompt: The king has ordered this pizza. Why can the knight not cook it in his oven? Use “too” or “enough”.
    points: [too_enough]
    answers:
      - The pizza is too big for the oven.
      - The oven is too small for the pizza.
      - The knight cannot cook the pizza because his oven is not big enough.
      - It is too much for the little oven.
    entities:
      knight: {x: 15, pose: shrugging}
      cooker: {x: 38, scale: 0.7}
      pizza: {x: 73, scale: 2.7}

  - background: castle
    prompt: One breath, and it is cooked! But the king cannot eat it all. Why not? Use “too” or “enough”.
    points: [too_enough]
    answers:
      - The pizza is too big for the king.
      - The pizza is too hot to eat.
      - There is too much pizza for one person.
      - The pizza is too big.
      - It is too much for one man.
      - The king is too full.
      - The king is not hungry enough.
    picture: The pizza is hot. The king is surprised.
    entities:
      dragon: {x: 15, scale: 0.7, role: tiny_prop}
      pizza: {x: 51, scale: 2.3}
      king: {x: 86, flip: true}
ending: >-
  The dragon is now the most famous oven in the country. He still chases the knight every Friday,
  but only for his wages.
