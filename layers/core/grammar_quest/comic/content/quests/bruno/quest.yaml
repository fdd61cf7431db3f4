meta:
  id: bruno
  title: The Secret Life of Bruno
  summary: Anna works all day and her dog stays at home. So why is he more tired than she is?
  level: B1
tense: present
cast:
  anna: {art: woman, words: [Anna, woman, owner]}
  bruno: {art: dog, words: [Bruno, dog], pronoun: he}
panels:
  - background: living_room
    prompt: Anna comes home, and Bruno cannot keep his eyes open. What has he been doing all day?
    points: [present_perfect_continuous]
    answers:
      - Bruno has been playing the piano all day.
      - He is tired because he has been practising the piano.
      - The dog has been playing music since nine o'clock.
    picture: Bruno sleeps on a sofa. Anna is puzzled.
    earlier: [{picture: Bruno plays the piano., clock: 9:00}, {picture: Bruno plays the piano., clock: 16:00}]

  - background: kitchen
    prompt: He will not even look at his dinner. Anna is sure that she knows why. What is her guess? Use “must”.
    points: [deduction]
    answers:
      - Bruno must be ill.
      - Anna thinks that he must be sick.
      - He must be tired.
      - He must have a fever.
    picture: Bruno is tired. Anna is sad. There is a sausage in a bowl.
    thinks: {anna: Bruno is sick in a bed.}

  - background: living_room
    prompt: The vet says that he needs a rest, but Anna is not rich. What is her dream? Use “if”.
    points: [second_conditional]
    answers:
      - If Anna were rich, she would take Bruno to the beach.
      - If she had a lot of money, she would go to the beach with her dog.
      - If she were rich, she would relax on a beach.
      - She would go on holiday with Bruno if she had more money.
    picture: Anna sits on a chair. Bruno sleeps.
    thinks: {anna: Anna and Bruno relax on a beach.}

  - background: living_room
    prompt: Gold! Anna can think of only one explanation. What is her guess? Use “must”.
    points: [deduction]
    answers:
      - Bruno must have robbed a bank.
      - He must have stolen the gold.
      - Her dog must be a thief.
      - She thinks that Bruno might have stolen it from a bank.
      - The gold must have come from the bank.
    picture: Bruno sits beside gold. Anna is surprised.
    thinks: {anna: Bruno robs a bank.}

  - background: stage
    prompt: One night she follows him. He is a star, with a royal fan! What has the queen been doing all evening?
    points: [present_perfect_continuous]
    answers:
      - The queen has been dancing since seven o'clock.
      - She has been dancing to Bruno's music for three hours.
      - The queen has been watching Bruno since seven.
      - The queen has been enjoying the music since seven.
    picture: Bruno plays the piano. A queen dances.
    clock: 22:00
    earlier: [{picture: The queen dances., clock: 19:00}]

  - background: beach
    prompt: Anna has her holiday, but the star is not happy. What would he do if he could choose? Use “if”.
    points: [second_conditional]
    answers:
      - If Bruno could choose, he would chase cats.
      - He would run after the cats if he could.
      - If he were a normal dog, he would play with cats.
    picture: Anna sunbathes. Bruno is sad. Bruno wears sunglasses.
    thinks: {bruno: Bruno chases two cats.}
ending: >-
  So Bruno hires a cat, for two hours on Sundays. The cat seems very tired lately.
  There is a violin under its basket.
