meta:
  id: robot-cake
  title: The Perfect Cake
  summary: Bolt the robot has never eaten anything. How hard can cooking be?
  level: A2
tense: present
cast:
  robot: {words: [robot, Bolt], pronoun: he}
  pillow: {words: [pillow, cushion]}
  scientist: {words: [scientist, woman, professor], pronoun: she}
panels:
  - background: kitchen
    prompt: It is the scientist's birthday, and Bolt has an idea. What does he want to do?
    points: [verb_patterns]
    picture: The robot is happy. There is a table.
    thinks: {robot: The robot bakes a cake.}
    answers:
      - Bolt wants to make a cake.
      - The robot would like to bake a birthday cake.

  - background: kitchen
    prompt: He has no eggs, but these are round too. What has he got, and how many? Don't use a number.
    points: [quantifiers]
    picture: There are many tennis balls on the table. The robot is holding a spoon.
    answers:
      - There are a lot of tennis balls on the table.
      - Bolt has some tennis balls.

  - background: kitchen
    prompt: He needs flour, but his spelling is bad. What has he got, and how many? Don't use a number.
    points: [quantifiers]
    picture: There are many flowers. The robot is happy.
    answers:
      - Bolt has got a lot of flowers.
      - There are many flowers in the kitchen.
      - There are some flowers near the robot.
      - He has some flowers instead of flour.

  - background: kitchen
    prompt: The recipe says "Add something soft." What is he holding? Give its size and colour.
    points: [adjective_order]
    picture: The robot is holding a big red pillow. There is a bowl on the table.
    answers:
      - Bolt is holding a big red pillow.
      - The robot has a large red pillow.
      - It is a large red pillow.

  - background: kitchen
    prompt: It is ready! What has Bolt made? Give its size and colour.
    points: [adjective_order]
    picture: There is a huge green cake. The robot is happy.
    answers:
      - Bolt has made a huge green cake.
      - It is a big green cake.

  - background: living_room
    prompt: Happy birthday! The scientist wants a piece, but the cake is very hard. What has she broken?
    points: [present_perfect]
    picture: A scientist is surprised. There is a broken hammer. There is a big green cake.
    answers:
      - The scientist has broken a hammer.
      - She has broken her hammer on the cake.

  - background: garden
    prompt: Nobody can eat the cake, but the scientist loves it. What does she enjoy doing on it?
    points: [verb_patterns]
    picture: The scientist is jumping on a huge green cake. The robot is happy.
    answers:
      - The scientist enjoys jumping on the cake.
      - She likes to jump on it.
ending: >-
  Bolt has won a big prize for science, and they have built three bridges from his cake.
  He is very sad about it. Tomorrow he wants to try soup.
