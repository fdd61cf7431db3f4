meta:
  id: royal-pet
  title: A Pet for the Queen
  summary: The queen wants a very clever pet. Everyone wants the job, except the cat.
  level: A2
tense: present
cast:
  cat: {words: [cat, kitten, pet], pronoun: she}
panels:
  - background: castle
    prompt: The queen has a big castle, but no pet. How is she today?
    points: [be]
    picture: A queen is sitting on a chair. The queen is sad. A cat is sleeping.
    answers:
      - The queen is sad.
      - She is unhappy.
      - The queen is lonely.

  - background: castle
    prompt: Many animals want the job. What can this animal do?
    points: [can]
    picture: A pig is riding a bicycle. The queen is tired. The cat is sleeping.
    answers:
      - The pig can ride a bike.
      - This animal can ride a bicycle.

  - background: castle
    prompt: '"Boring! Next!" says the queen. What can the lion do?'
    points: [can]
    picture: A lion is playing the guitar. The queen is tired. The cat is sleeping.
    answers:
      - The lion can play the guitar.
      - The lion can play music.

  - background: castle
    prompt: '"Boring! Next!" What can the bear do?'
    points: [can]
    picture: A bear is painting a picture. The queen is tired. The cat is sleeping.
    answers:
      - The bear can paint a picture.
      - The bear can draw.

  - background: castle
    prompt: '"And you, cat?" The cat can do only one thing. What is it?'
    points: [can]
    picture: The cat is sleeping on the chair. The queen is happy.
    answers:
      - The cat can sleep.
      - The cat can only sleep on the chair.

  - background: castle
    prompt: '"Wonderful!" says the queen. She buys a new crown. Where is it?'
    points: [be]
    picture: The cat is wearing a crown. The cat is on the chair. The queen gives the cat a fish.
    answers:
      - The crown is on the cat's head.
      - The crown is on the cat.
      - It is on top of her pet.
      - It is on the head of the cat.
ending: >-
  "What can you do?" asks the cat. "I can bring fish," says the queen.
  "Good," says the cat. "You can be my pet."
