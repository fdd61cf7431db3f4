meta:
  id: penguins
  title: A Quiet Sunday
  summary: Grandpa wants one quiet day. It starts with one penguin.
  level: A2
tense: present
cast:
  penguin: {words: [penguin, bird, visitor]}
panels:
  - background: kitchen
    prompt: Grandpa wants a quiet breakfast. But what is there on his table?
    points: [there_is]
    picture: A penguin is on a table. Grandpa is surprised.
    answers:
      - There is a penguin on the table.
      - There is a penguin in the kitchen.

  - background: living_room
    prompt: Now he wants to sit down. How many visitors are there, and where?
    points: [there_is, plurals]
    picture: Two penguins are on a sofa. Grandpa is holding a newspaper.
    answers:
      - There are two penguins on the sofa.
      - Two penguins are sitting on the sofa.

  - background: bathroom
    prompt: He wants a quiet bath. Oh no! How many visitors are there now, and where?
    points: [there_is, plurals]
    entities:
      grandpa: {x: 17, pose: cross}
      bathtub: {x: 68, scale: 1.4}
    picture: Three penguins are in the bathtub. Grandpa is angry.
    answers:
      - There are three penguins in the bath.
      - Three penguins are having a bath.
      - There are three penguins in the bathroom.

  - background: bedroom
    prompt: He wants to read. At last, he can't see any visitors! But where are they?
    points: [place_prepositions]
    picture: Four penguins are under a table. Grandpa is reading a book.
    answers:
      - The penguins are under the table.
      - Four penguins are hiding under the table.
      - The visitors are standing under his table.

  - background: garden
    prompt: '"Out, all of you!" Grandpa opens the door. What is there in the garden?'
    points: [there_is, plurals]
    picture: There are six penguins. There are two suitcases.
    answers:
      - There are six penguins and two suitcases in the garden.
      - There are more penguins in the garden.
      - There are six penguins with their bags.
      - There are a lot of penguins with bags.

  - background: snow
    prompt: Grandpa goes far, far away, to the South Pole. Where is he sitting?
    points: [place_prepositions]
    picture: A happy grandpa is sitting on a sofa. It is snowing.
    answers:
      - Grandpa is on a sofa in the snow.
      - He is sitting on his sofa.
      - He is on his sofa.
ending: >-
  The South Pole is very, very quiet, and there are no penguins there.
  They are all in Grandpa's house.
