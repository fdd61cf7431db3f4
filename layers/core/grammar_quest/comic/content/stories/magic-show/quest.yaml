meta:
  id: magic-show
  kind: story
  title: The Magic Show
  summary: The magician had done this trick a thousand times.
  level: A2
tense: past
panels:
  - background: stage
    prompt: How did the story begin? Write in the past tense.
    answers:
      - A magician was on the stage.
      - He showed his hat.
      - He started his show.
      - He wanted to pull a rabbit out of his hat.
      - He did a magic trick.
      - There was a hat on the table.
      - He thought about a rabbit.
      - He was in a theatre.
    picture: The magician holds a wand.
    thinks: {magician: A rabbit smiles.}
    entities:
      magician: {x: 30}
      table: {x: 68}
      top_hat: {on: table}

  - background: stage
    prompt: What happened next?
    answers:
      - A crocodile came out of the hat.
      - The magician was surprised.
      - There was a crocodile on the table.
      - He saw a crocodile.
      - A crocodile appeared.
      - He waved his wand.
      - It was not a rabbit.
      - He did a magic trick.
    picture: The magician is surprised.
    entities:
      magician: {x: 18}
      table: {x: 62}
      crocodile: {on: table, flip: true}
      top_hat: {x: 88}

  - background: stage
    prompt: How did the story end?
    answers:
      - The magician ran away.
      - The crocodile wore the hat.
      - The crocodile took the wand.
      - He was scared.
      - The crocodile finished the show.
      - The crocodile became the magician.
      - He escaped from the crocodile.
      - The crocodile was the star.
    picture: The scared magician runs. The crocodile wears the top hat. The crocodile holds the wand.
    entities:
      magician: {x: 22, flip: true}
      crocodile: {x: 72, scale: 1.1, flip: true}
ending: The rabbit had taken the day off and sent a friend.
