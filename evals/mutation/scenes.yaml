# The panels on which the cases are played. They are frozen with the cases and belong to no quest.
# A `sprite` names one of the library's drawings, and serves only the report's pictures.

desk:
  context: The detective examines the desk.
  prompt: {en: "What does the detective do?"}
  tense: present
  answers: [The detective examines the desk.]
  floor: 670
  entities:
    - id: office
      description: a cosy office with a bookcase and a window
      words: [office, room, study]
      sprite: office
      box: {x: 0, y: 0, width: 960, height: 720}
      z: -1
      role: tiny_prop
    - id: desk
      description: a wooden desk with drawers
      words: [desk, table, drawer]
      sprite: desk
      box: {x: 442, y: 478, width: 384, height: 192}
      role: essential
    - id: teacup
      description: a cup of hot tea on a saucer
      words: [teacup, cup, tea, mug, coffee]
      sprite: teacup
      box: {x: 637, y: 373, width: 109, height: 109}
      z: 1
      role: tiny_prop
      rests_on: desk
    - id: detective
      description: a detective with a big moustache and a long coat
      words: [detective, inspector, investigator, policeman, man]
      pronoun: he
      sprite: detective.examining
      box: {x: 174, y: 241, width: 285, height: 429}
      z: 2
      role: essential

door:
  context: The detective walks to the door.
  prompt: {en: "Where does the detective go?"}
  tense: present
  answers: [The detective walks to the door.]
  floor: 670
  entities:
    - id: office
      description: a cosy office with a bookcase and a window
      words: [office, room, study]
      sprite: office
      box: {x: 0, y: 0, width: 960, height: 720}
      z: -1
      role: tiny_prop
    - id: door
      description: a green door with a window
      words: [door, doorway, exit, entrance]
      sprite: door
      box: {x: 680, y: 112, width: 272, height: 500}
      role: essential
    - id: desk
      description: a wooden desk with drawers
      words: [desk, table, drawer]
      sprite: desk
      box: {x: 9, y: 497, width: 346, height: 173}
      z: 1
      role: secondary
    - id: teacup
      description: a cup of hot tea on a saucer
      words: [teacup, cup, tea, mug, coffee]
      sprite: teacup
      box: {x: 128, y: 391, width: 109, height: 109}
      z: 2
      role: tiny_prop
      rests_on: desk
    - id: detective
      description: a detective with a big moustache and a long coat
      words: [detective, inspector, investigator, policeman, man]
      pronoun: he
      sprite: detective.walking
      box: {x: 393, y: 230, width: 251, height: 440}
      z: 3
      role: essential

kitchen:
  context: The chef points at the teapot on the table while the cat sleeps.
  prompt: {en: "What is happening in the kitchen?"}
  tense: present
  answers: [The chef points at the teapot on the table while the cat sleeps.]
  floor: 670
  entities:
    - id: kitchen
      description: a tiled kitchen with a cooker and a pink fridge
      words: [kitchen, room, fridge, cooker, oven]
      sprite: kitchen
      box: {x: 0, y: 0, width: 960, height: 720}
      z: -1
      role: tiny_prop
    - id: table
      description: a table with a checked cloth
      words: [table, tablecloth]
      sprite: table
      box: {x: 358, y: 486, width: 340, height: 184}
      role: secondary
    - id: tray
      description: a green tray
      words: [tray]
      sprite: tray
      box: {x: 412, y: 454, width: 232, height: 36}
      z: 1
      rests_on: table
      role: secondary
    - id: teapot
      description: a blue teapot with a flower on it
      words: [teapot, pot, kettle, tea]
      sprite: teapot
      box: {x: 438, y: 338, width: 181, height: 121}
      z: 2
      role: tiny_prop
      rests_on: tray
    - id: cat
      description: a striped ginger cat
      words: [cat, kitten, kitty, pet]
      sprite: cat.sleeping
      box: {x: 701, y: 527, width: 269, height: 143}
      z: 3
      role: secondary
    - id: chef
      description: a round chef with a tall white hat
      words: [chef, cook, baker]
      pronoun: he
      sprite: chef.pointing
      box: {x: 26, y: 225, width: 293, height: 445}
      z: 4
      role: essential

garden:
  context: The girl played with the dog in the garden.
  prompt: {en: "What happened in the garden?"}
  tense: past
  answers: [The girl played with the dog in the garden.]
  floor: 670
  entities:
    - id: garden
      description: a sunny garden with a white fence
      words: [garden, yard, backyard, park, lawn, grass, fence]
      sprite: garden
      box: {x: 0, y: 0, width: 960, height: 720}
      z: -1
      role: tiny_prop
    - id: bench
      description: a wooden park bench
      words: [bench, seat]
      sprite: bench
      box: {x: 592, y: 466, width: 352, height: 204}
      role: secondary
    - id: book
      description: a pile of three books
      words: [book, pile of books, textbook, notebook]
      sprite: book
      box: {x: 700, y: 482, width: 136, height: 86}
      z: 1
      role: tiny_prop
      rests_on: bench
    - id: girl
      description: a girl in a yellow dress with a star on it
      words: [girl, child, kid, pupil, student, sister, daughter]
      pronoun: she
      sprite: girl.running
      box: {x: 34, y: 308, width: 240, height: 362}
      z: 2
      role: essential
    - id: dog
      description: a white dog with brown patches and floppy ears
      words: [dog, puppy, pup, pet]
      sprite: dog.running
      box: {x: 259, y: 460, width: 288, height: 210}
      z: 3
      role: secondary
    - id: ball
      description: a striped beach ball
      words: [ball, beach ball, toy]
      sprite: ball
      box: {x: 501, y: 558, width: 112, height: 112}
      z: 4
      role: tiny_prop
