meta:
  id: frog
  kind: story
  title: The Princess and the Frog
  summary: She had read the fairy tale, so she knew what to do.
  level: A2
tense: past
cast:
  toad: {art: frog, words: [toad, frog]}
  princess: {words: [princess, girl, woman]}
panels:
  - background: lake
    prompt: How did the story begin? Write in the past tense.
    answers:
      - A princess found a frog.
      - She was walking near the lake.
      - She saw a frog near the lake.
      - She wanted to meet a prince.
      - She thought that the frog was a prince.
      - A frog was sitting by the lake.
    picture: The princess points at a frog.
    thinks: {princess: A prince waves.}

  - background: lake
    prompt: What happened next?
    answers:
      - The princess kissed the frog.
      - She gave it a kiss.
      - She picked up the frog.
      - She loved the frog.
      - She waited for a prince.
      - She fell in love with the frog.
    picture: The princess kisses the frog.
    entities:
      rock: {x: 62, scale: 1.6, role: tiny_prop}
      frog: {on: rock, x: 57, scale: 1.5, flip: true}
      princess: {x: 36, pose: bending, scale: 1.2}

  - background: lake
    prompt: How did the story end?
    answers:
      - The princess became a frog.
      - She turned into a frog.
      - The princess was a frog too.
      - The frog was happy.
      - She was very surprised.
      - The frogs fell in love.
      - She was a frog with a crown on her head.
    picture: The surprised frog wears a small crown. The toad is loving.
    entities:
      frog: {x: 26, scale: 1.8}
      toad: {x: 74, scale: 1.8, flip: true}
ending: They lived happily ever after, and they never paid for a meal again.
