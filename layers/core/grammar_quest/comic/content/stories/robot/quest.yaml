meta:
  id: robot
  kind: story
  title: The New Robot
  summary: A man was tired of housework.
  level: A2
tense: past
panels:
  - background: shop
    prompt: How did the story begin? Write in the past tense.
    answers:
      - A man bought a robot.
      - He went to a shop.
      - He saw a robot in the shop.
      - He wanted some help with the housework.
      - He was happy.
      - He paid for the robot.
      - He wanted a robot.
      - He had a lot of money.
    picture: The happy man holds money.
    entities:
      man: {x: 24, scale: 1.15}
      box: {x: 70, role: tiny_prop}
      robot: {on: box, flip: true}

  - background: living_room
    prompt: What happened next?
    answers:
      - The robot cleaned the house.
      - The man relaxed on the sofa.
      - The robot swept the floor.
      - He was sitting on the sofa.
      - The robot did all the housework.
      - He took the robot home.
      - He was happy.
    picture: The man relaxes on a sofa. The robot sweeps.

  - background: living_room
    prompt: How did the story end?
    answers:
      - The robot slept on the sofa.
      - The man had to clean the house.
      - He was angry.
      - The robot was tired.
      - The man swept the room.
      - He did the housework.
      - The robot fell asleep.
      - The man cleaned the room.
      - He cleaned the living room himself.
      - The robot was too tired to work.
    picture: The robot sleeps. The angry man sweeps.
    entities:
      man: {x: 18}
      sofa: {x: 70, scale: 1.15}
      robot: {on: sofa, y: 84, flip: true, scale: 0.9}
ending: The robot says that he is the best human it has ever had.
