meta:
  id: seed
  kind: story
  title: In the Garden
  summary: A girl wanted to grow something small for lunch.
  level: A2
tense: past
panels:
  - background: garden
    prompt: How did the story begin? Write in the past tense.
    answers:
      - A girl planted some seeds.
      - She dug a hole in the garden.
      - She was working in the garden.
      - She wanted to grow vegetables.
      - She put the seeds in the ground.
      - She had some seeds.
      - She took a spade and made a hole.
      - She put the seeds in the hole.
    picture: The girl digs a hole. Seeds are beside the hole.

  - background: garden
    prompt: What happened next?
    answers:
      - The girl watered the plant.
      - A small plant grew.
      - She gave it water every day.
      - She looked after the plant.
      - She saw a little plant.
    picture: The girl waters a seedling.

  - background: garden
    prompt: How did the story end?
    answers:
      - The girl found a huge carrot.
      - The carrot was bigger than the girl.
      - She was very surprised.
      - A giant carrot grew in the garden.
      - Three rabbits came to eat it.
      - The rabbits were happy.
      - There was a big carrot.
      - The plant became a huge carrot.
    picture: The girl is surprised. Three rabbits cheer.
    entities:
      carrot: {x: 50, scale: 3.9}
      girl: {x: 12}
ending: The family ate carrot soup until the end of the year.
