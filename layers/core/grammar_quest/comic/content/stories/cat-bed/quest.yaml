meta:
  id: cat-bed
  kind: story
  title: The Present
  summary: It was the cat's birthday, and only the best would do.
  level: A2
tense: past
panels:
  - background: shop
    prompt: How did the story begin? Write in the past tense.
    answers:
      - A woman bought a new sofa.
      - She went to a shop.
      - She paid a lot of money.
      - She wanted a present for her cat.
      - She saw a nice sofa.
      - She went shopping.
      - She spent her money on the sofa.
    picture: The woman buys a sofa. The woman holds money.

  - background: living_room
    prompt: What happened next?
    answers:
      - The woman showed the sofa to her cat.
      - She took the sofa out of the box.
      - She put the sofa in the living room.
      - The cat looked at the sofa.
      - She gave the present to the cat.
      - She was happy.
      - She opened the box.
      - The sofa came in a box.
      - She talked to her cat.
    entities:
      woman: {x: 14, pose: pointing}
      sofa: {x: 46, scale: 0.75}
      cat: {x: 72, flip: true, scale: 0.8}
      box: {x: 89, scale: 0.9}

  - background: living_room
    prompt: How did the story end?
    answers:
      - The cat slept in the box.
      - The cat did not like the sofa.
      - It preferred the box.
      - The woman was angry.
      - The cat jumped into the box.
      - She found the cat in the box.
    picture: The cat sleeps in the box. The woman is angry.
    entities:
      woman: {x: 14}
      sofa: {x: 46, scale: 0.75}
      box: {x: 80, scale: 1.1}
ending: The sofa cost three hundred pounds. The box was free.
