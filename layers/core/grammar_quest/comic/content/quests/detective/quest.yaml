meta:
  id: detective
  title: The Missing Biscuit
  summary: Someone is eating all the biscuits, and the detective finds crumbs wherever he goes.
  level: B1
tense: present
cast:
  mouse: {words: [mouse, rat, thief]}
panels:
  - background: office
    prompt: The last biscuit is missing! Where does the detective look for clues?
    points: [present_simple, present_continuous]
    answers:
      - The detective examines the desk.
      - The detective looks for clues on the desk.
      - The detective is examining his desk with a magnifying glass.
    entities:
      desk: {x: 63, role: essential}
      crumbs: {on: desk, x: 55, role: tiny_prop}
      teacup: {on: desk, x: 73, role: tiny_prop}
      detective: {x: 35, pose: examining, role: essential}

  - background: office
    prompt: There is a noise outside. Where does the detective go?
    points: [movement_prepositions]
    answers:
      - The detective walks to the door.
      - The detective leaves his desk and walks to the door.
      - The detective is walking from the desk to the door.
    entities:
      door: {x: 85, y: 85.5, role: essential}
      desk: {x: 21, scale: 0.9}
      teacup: {on: desk, role: tiny_prop}
      detective: {x: 55, pose: walking, role: essential}

  - background: office
    prompt: His hand is on the handle. What does the detective do?
    points: [present_simple, present_continuous]
    answers:
      - The detective opens the door.
      - The detective opens the door and looks outside.
      - The detective is opening the door slowly.
      - He turns the handle of the door.
    entities:
      door: {x: 85, y: 85.5, pose: open, role: essential}
      desk: {x: 21, scale: 0.9, role: tiny_prop}
      teacup: {on: desk, role: tiny_prop}
      crumbs: {x: 49, role: tiny_prop}
      detective: {x: 66.5, y: 90, pose: opening, role: essential}

  - background: kitchen
    context: The detective asks the chef about the empty biscuit jar on the table.
    prompt: The jar is empty! Who does the detective talk to, and about what?
    points: [present_simple, present_continuous]
    answers:
      - The detective asks the chef about the empty jar on the table.
      - The detective and the chef talk about the jar on the table.
    entities:
      table: {x: 51, scale: 0.9}
      tray: {on: table, role: tiny_prop}
      jar: {on: tray}
      detective: {x: 21, pose: puzzled, role: essential}
      chef: {x: 80, pose: worried, flip: true, role: essential}

  - background: garden
    context: The detective follows the crumbs and finds a dog that is sleeping on a bench.
    prompt: More crumbs, and a new suspect! Who does the detective find, and where?
    points: [place_prepositions]
    answers:
      - The detective finds a dog on the bench.
      - The detective examines the dog, but it is sleeping on the bench.
      - The dog sleeps on the bench while the detective looks at it.
    entities:
      bench: {x: 69, scale: 1.15}
      dog: {on: bench, pose: sleeping, flip: true, role: essential}
      crumbs: {x: 11, role: tiny_prop}
      detective: {x: 33, pose: examining, role: essential}

  - background: kitchen
    context: The detective takes off his hat, and the chef sees a mouse eating the biscuit on his head.
    prompt: Something is crunching, so the detective takes off his hat. What does the chef see?
    points: [place_prepositions]
    answers:
      - The chef sees a mouse on the detective's head.
      - The detective finds a mouse under his hat, and the chef laughs.
      - A mouse is eating the biscuit on the detective's head, and the chef is pointing at it.
      - There is a mouse on the detective's head.
    entities:
      detective: {x: 33, pose: hatless, role: essential}
      mouse: {on: detective, x: 38, y: 40, pose: eating, role: essential}
      chef: {x: 75, pose: pointing, flip: true}
ending: >-
  So that is why there are crumbs wherever he goes! The detective gives the mouse a job.
  After all, it is the only one in the office that can find a biscuit.
