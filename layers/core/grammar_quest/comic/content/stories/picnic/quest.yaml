meta:
  id: picnic
  kind: story
  title: The Picnic
  summary: It was a perfect day for lunch in the forest.
  level: A2
tense: past
panels:
  - background: forest
    prompt: How did the story begin? Write in the past tense.
    answers:
      - A woman went to the forest for a picnic.
      - She was walking in the forest.
      - She carried a basket of food.
      - It was a sunny day.
      - She decided to have a picnic.
      - She took her lunch with her.
    picture: The happy woman carries a basket. The woman walks.

  - background: forest
    prompt: What happened next?
    answers:
      - The woman fell asleep.
      - A bear ate her sandwich.
      - A bear came and stole the food.
      - She was tired, so she lay down on the grass.
      - The bear found the basket.
      - The bear was hungry.
      - She slept and did not see the bear.
      - It ate all her food.
    picture: The woman sleeps. A bear eats a sandwich. The basket is beside the bear.

  - background: forest
    prompt: How did the story end?
    answers:
      - The bear gave her a pizza.
      - The woman woke up and saw a bear.
      - She was very surprised.
      - The bear came back with a pizza.
      - The bear brought a pizza.
      - They ate the pizza together.
      - The bear said sorry.
    picture: The bear holds a pizza. The woman is surprised.
    entities:
      woman: {x: 18}
      basket: {x: 40, role: tiny_prop}
      bear: {x: 76, flip: true, scale: 1.15}
ending: The bear was very sorry about the sandwiches. Then he ate half of the pizza.
