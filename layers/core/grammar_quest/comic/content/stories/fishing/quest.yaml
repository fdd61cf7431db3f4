meta:
  id: fishing
  kind: story
  title: Gone Fishing
  summary: Grandpa promised to bring home the dinner.
  level: A2
tense: past
cast:
  grandpa: {words: [grandpa, grandfather, man, fisherman]}
panels:
  - background: lake
    prompt: How did the story begin? Write in the past tense.
    answers:
      - An old man went fishing with his cat.
      - Grandpa was fishing in the lake.
      - He went to the lake.
      - The cat sat and watched him.
      - The cat waited for a fish.
      - He took his fishing rod and his cat.
      - He liked fishing.
      - He tried to catch a fish.
    picture: The grandpa fishes. A cat sits beside a bucket.

  - background: lake
    prompt: What happened next?
    answers:
      - The man caught some old boots.
      - He found a pair of boots in the water.
      - He did not catch any fish.
      - He was sad.
      - The cat laughed at him.
      - He pulled some boots out of the lake.
    picture: The sad grandpa holds boots. The cat laughs.

  - background: lake
    prompt: How did the story end?
    answers:
      - The cat caught a huge fish.
      - The man was very surprised.
      - The cat had a big fish.
      - The cat gave him a fish.
      - They had fish for dinner.
      - He saw his cat with a fish.
      - The cat was good at fishing.
      - The cat took the fishing rod.
    picture: The happy cat holds a fishing rod. The grandpa is surprised.
    entities:
      grandpa: {x: 15}
      cat: {x: 38, scale: 1.2}
      fish: {x: 77, scale: 2.4, flip: true}
ending: Now the cat does the fishing, and Grandpa carries the bucket.
