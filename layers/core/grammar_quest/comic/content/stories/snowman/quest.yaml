meta:
  id: snowman
  kind: story
  title: The Snowman
  summary: It snowed all night, and there was no school.
  level: A2
tense: past
panels:
  - background: snow
    prompt: How did the story begin? Write in the past tense.
    answers:
      - A boy made a snowman.
      - He was playing outside.
      - He put a hat on the snowman.
      - It was a cold day.
      - The boy went outside.
      - The snowman had a hat.
      - He was happy.
    picture: The boy is happy. The snowman wears a top hat.
    entities:
      boy: {x: 30, pose: giving, scale: 1.2}
      snowman: {x: 66, flip: true, scale: 1.3}

  - background: snow
    prompt: What happened next?
    answers:
      - A fox stole the hat.
      - The boy was angry.
      - A fox came and ran away with the hat.
      - The fox took the snowman's hat.
      - He saw a fox.
      - He shouted at the fox.
    picture: The fox steals the top hat. The boy is angry.
    entities:
      snowman: {x: 16, scale: 1.2}
      boy: {x: 44, scale: 1.1}
      fox: {x: 77, scale: 1.2}

  - background: snow
    prompt: How did the story end?
    answers:
      - The snowman chased the fox.
      - The boy was very surprised.
      - The snowman started to run.
      - The fox ran away.
      - The snowman wanted his hat back.
      - The snowman came to life.
      - The snowman was angry.
      - The snowman ran after the fox.
      - The snowman was alive.
    picture: The angry snowman runs. The boy is surprised. The fox runs. The fox wears the top hat.
    entities:
      boy: {x: 12}
      snowman: {x: 47, scale: 1.25}
      fox: {x: 81}
ending: The snowman got his hat back. The fox has moved to a warmer country.
