meta:
  id: dragon-bath
  title: Bath Day
  summary: The king has a job for his bravest knight. The bravest knight is on holiday, so Tim is going.
  level: A2
cast:
  knight: {words: [knight, Tim], pronoun: he}
  dragon: {words: [dragon, friend, monster]}
panels:
  - background: castle
    prompt: '"Dragon smells terrible!" says the king. "Do something!" What must Tim do?'
    points: [obligation]
    picture: A king is pointing. The knight is scared. The knight is holding a sponge.
    thinks: {knight: The knight washes a dragon.}
    answers:
      - Tim must wash the dragon.
      - The knight has to clean the dragon.
      - He must give the dragon a bath.
      - He has to wash it well.

  - background: forest
    prompt: The cave is far away, but Tim has a plan. How is he going to get there?
    points: [going_to]
    picture: The knight is holding a bucket.
    thinks: {knight: The knight is on a motorbike.}
    answers:
      - Tim is going to ride a motorbike.
      - He is going to get there by motorbike.

  - background: cave
    prompt: Shh! Tim is worried. What will happen if he wakes the dragon?
    points: [first_conditional]
    picture: The knight is scared. The dragon is sleeping. The dragon is dirty.
    thinks: {knight: The dragon chases the knight.}
    answers:
      - If Tim wakes the dragon, it will chase him.
      - The dragon will run after him if it wakes up.
      - Tim will have to run if the dragon wakes up.
      - If he wakes it, the dragon will be very angry.

  - background: cave
    prompt: The dragon is awake, and it hates water. Tim makes a promise. What will he give it?
    points: [will]
    picture: The knight is talking. The dragon is angry.
    says: {knight: The knight gives the dragon a cake.}
    answers:
      - Tim will give the dragon a cake.
      - The dragon will get a cake.

  - background: cave
    prompt: It works! The dragon is clean, but look at Tim. What does he have to do now?
    points: [obligation]
    picture: The knight is dirty. The dragon is clean. The dragon is happy. There is a bathtub.
    answers:
      - Tim has to have a bath.
      - He must wash himself.

  - background: mountains
    prompt: Oh no! The dragon has three dirty friends. What is poor Tim going to do?
    points: [going_to]
    picture: There are three dirty dragons. The knight is holding a sponge. The knight is sad.
    answers:
      - Tim is going to wash three dragons.
      - He is going to clean the dirty dragons.
      - Tim is going to give the dragons a bath.
ending: >-
  Forty dragons later, Tim goes home. "Where have you been?" asks the king.
  He is holding a small, smelly dog. "Dragon is still waiting for his bath."
