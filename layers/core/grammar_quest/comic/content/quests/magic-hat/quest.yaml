meta:
  id: magic-hat
  title: The Wrong Hat
  summary: Marco the magician needs just one rabbit. His hat has other ideas.
  level: A2
tense: present
cast:
  magician: {words: [magician, Marco, man]}
  rabbit: {pronoun: she}
panels:
  - background: stage
    prompt: '"And now, a rabbit!" says Marco. But what is in his hand?'
    points: [articles]
    picture: The magician is holding an apple. The magician is puzzled. There is a table.
    answers:
      - Marco has an apple in his hand.
      - The magician is holding an apple.
      - An apple is in his hand.
      - It is a red apple.

  - background: stage
    prompt: '"And now, a RABBIT!" What animal is this, and where is it?'
    points: [articles, place_prepositions]
    picture: An owl is on the magician's head. The magician is surprised.
    answers:
      - An owl is on Marco's head.
      - There is an owl on his head.
      - An owl is sitting on the magician.
      - An owl is standing on Marco's hat.

  - background: stage
    prompt: '"No! It has long ears!" says Marco. What animal comes, and what is it eating?'
    points: [articles]
    picture: A donkey is eating an umbrella. The magician is angry.
    answers:
      - A donkey is eating an umbrella.
      - It is a donkey, and it is eating an umbrella.

  - background: stage
    prompt: '"No! It is grey, with BIG ears!" Oh dear. What is on the table now?'
    points: [articles]
    picture: An elephant is on the table. The magician is scared.
    answers:
      - An elephant is on the table.
      - There is an elephant on the table.
      - It is a big elephant.
      - An elephant is standing there.

  - background: beach
    prompt: So where is the rabbit? Here! What is she doing?
    points: [present_continuous]
    picture: A rabbit is eating an ice cream. The rabbit is wearing sunglasses. There is a deckchair.
    answers:
      - The rabbit is eating an ice cream.
      - She is wearing sunglasses on the beach.
      - The rabbit is enjoying an ice cream.
      - She is relaxing at the seaside.

  - background: beach
    prompt: The rabbit can do magic too. "And now, a magician!" Where is Marco?
    points: [place_prepositions]
    picture: The magician is in a box. The magician is surprised. A big rabbit is holding a wand.
    answers:
      - Marco is in a box.
      - The magician is standing in a box on the beach.
ending: >-
  The rabbit is famous now, and Marco works for her. He gets a carrot for every show.
  The elephant is still on the table.
