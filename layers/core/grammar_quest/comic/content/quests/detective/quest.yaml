meta:
  id: detective
  title: The Missing Biscuit
  summary: Someone is eating all the biscuits, and the detective finds crumbs wherever he goes.
  level: B1
tense: present
panels:
  - background: office
    prompt: The last biscuit is missing! Where does the detective look for clues?
    answers:
      - The detective examines the desk.
      - The detective looks for clues on the desk.
    entities:
      desk: {x: 66, role: essential}
      teacup: {on: desk, x: 72, role: tiny_prop}
      detective: {x: 35, pose: examining, role: essential}
  - background: office
    prompt: There is a noise outside. Where does the detective go?
    answers:
      - The detective walks to the door.
      - The detective leaves his desk and walks to the door.
    entities:
      door: {x: 85, y: 85, role: essential}
      desk: {x: 19, scale: 0.9}
      teacup: {on: desk, role: tiny_prop}
      detective: {x: 54, pose: walking, role: essential}
  - background: office
    prompt: His hand is on the handle. What does the detective do?
    answers:
      - The detective opens the door.
      - The detective opens the door and looks outside.
    entities:
      door: {x: 85, y: 85, pose: open, role: essential}
      detective: {x: 66, pose: opening, role: essential}
ending: The case is closed.
