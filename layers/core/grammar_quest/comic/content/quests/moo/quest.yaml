meta:
  id: moo
  title: Questions for a Human
  summary: Zog the alien has to ask a human some questions for school. He finds one on a farm.
  level: A2
tense: present
cast:
  alien: {words: [alien, Zog], pronoun: he}
  flying_saucer: {words: [spaceship, flying saucer, UFO, ship, rocket]}
  cow: {pronoun: she}
panels:
  - background: farm
    prompt: Zog thinks that this is a human. He asks if she likes this food. Write his question.
    points: [questions]
    picture: The alien is waving. The cow is next to the alien. There is a small flying saucer.
    asks: {alien: The cow eats a pizza.}
    answers:
      - Do you like pizza?
      - Do you eat pizza?
      - Do you want some pizza?
      - Do humans usually eat pizza?

  - background: farm
    prompt: '"Moo," she says. Next, Zog asks what she can do. Write his question.'
    points: [questions]
    picture: The alien is holding a notebook. The cow is next to the alien.
    asks: {alien: The cow plays the piano.}
    answers:
      - Can you play the piano?
      - Do you play the piano?
      - Can you make music?
      - Do humans play the piano?

  - background: farm
    prompt: '"Moo." How clever! Now he asks what she has got. Write his question.'
    points: [questions]
    picture: The alien is happy. The cow is next to the alien.
    asks: {alien: There is a car.}
    answers:
      - Have you got a car?
      - Do you have a car?
      - Is this your car?
      - Does your family have a car?

  - background: farm
    prompt: Here is the farmer. "Oh, you have got a pet!" says Zog. What has the farmer got?
    points: [have_got]
    picture: A farmer is carrying a bucket. The cow is happy. The alien is puzzled.
    answers:
      - The farmer has got a bucket.
      - He has got a bucket in his hand.

  - background: farm
    prompt: Zog wants to go home, but he can't find something. Write his question.
    points: [questions]
    picture: The alien is puzzled. The farmer is puzzled.
    asks: {alien: There is a flying saucer.}
    answers:
      - Where is my spaceship?
      - Where is my flying saucer?
      - Can you see my spaceship?

  - background: space
    prompt: Here it is! Now we know one thing that the cow can do. What is it?
    points: [can]
    picture: The cow is in the flying saucer. The cow is happy.
    answers:
      - The cow can fly a spaceship.
      - She can drive a flying saucer.
ending: >-
  The cow goes to Zog's school and says "Moo." It is the best answer of the year.
  Zog lives on the farm now. The farmer thinks that he is a goat.
