meta:
  id: night-noise
  kind: story
  title: A Noise in the Night
  summary: It was two in the morning, and somebody was downstairs.
  level: A2
tense: past
cast:
  torch: {words: [torch, flashlight, lamp, light]}
panels:
  - background: bedroom
    prompt: How did the story begin? Write in the past tense.
    answers:
      - A man heard a noise in the night.
      - He woke up at two o'clock.
      - He was in bed.
      - He was scared.
      - The man was sleeping in his bedroom.
      - There was a strange noise.
      - He heard music.
      - He heard something.
    picture: The man is scared. It is night.
    entities:
      bed: {x: 34, scale: 1.3}
      man: {on: bed, y: 76, pose: lounging}
      musical_note: {x: 84, y: 58, scale: 1.5, role: tiny_prop}
    clock: 2:00

  - background: living_room
    prompt: What happened next?
    answers:
      - The man took a torch.
      - He walked slowly to the door.
      - He went downstairs.
      - He was afraid.
      - He got up and looked for the noise.
      - He opened the door.
      - He went to the living room.
    picture: The scared man holds a torch at night.
    entities:
      door: {x: 82}
      musical_note: {x: 62, y: 42, role: tiny_prop}
      man: {x: 28, pose: sneaking}

  - background: kitchen
    prompt: How did the story end?
    answers:
      - A mouse was playing a drum.
      - The cat was playing the guitar.
      - The man saw a cat and a mouse in the kitchen.
      - He was very surprised.
      - The animals were playing music.
      - They were having a party.
      - He found his cat.
      - The cat and the mouse had a concert.
      - They were in a band.
      - He was shocked.
    picture: A mouse plays a drum. A cat plays a guitar. The man is surprised. It is night.
ending: He did not sleep that night, but he learned to play the guitar.
