meta:
  id: moon
  title: Grandma Goes to the Moon
  summary: Tomorrow Grandma will have tea on the moon. The cat does not know yet.
  level: A2
tense: future
cast:
  alien: {pronoun: he}
panels:
  - background: garden
    prompt: Grandma has a big plan for tomorrow. What will she make?
    answers:
      - Grandma will build a rocket.
      - Grandma will make a rocket in the garden.
      - She is going to build a big rocket.
    entities:
      rocket: {x: 63, role: essential}
      cat: {x: 88, flip: true, scale: 0.85, role: tiny_prop}
      grandma: {x: 38, pose: hammering, role: essential}

  - background: kitchen
    context: Grandma will want to pack, but the cat will sleep on her suitcase.
    prompt: Grandma will need to pack. What will she find, and where?
    answers:
      - Grandma will find the cat on her suitcase.
      - Grandma will need her suitcase, but the cat will sleep on it.
    entities:
      table: {x: 65, role: tiny_prop}
      suitcase: {on: table, scale: 1.1, role: essential}
      cat: {on: suitcase, pose: sleeping, flip: true, role: essential}
      grandma: {x: 27, pose: surprised, role: essential}

  - background: space
    context: Grandma and the cat will ride to the moon on top of the rocket.
    prompt: Oh no, there is no door! How will Grandma and her cat travel, and where will they go?
    answers:
      - Grandma and the cat will fly to the moon on the rocket.
      - The rocket will take Grandma and her cat to the moon.
    entities:
      moon: {x: 84, y: 38, scale: 1.1}
      rocket: {x: 45, y: 96, pose: flying, scale: 1.1, role: essential}
      grandma: {on: rocket, x: 46, y: 62, pose: cheering, scale: 0.92, role: essential}
      cat: {on: rocket, x: 66, y: 63, pose: surprised, scale: 0.8}

  - background: moonscape
    prompt: Somebody lives on the moon! Who will Grandma meet?
    answers:
      - Grandma will meet an alien.
      - Grandma will say hello to a green alien.
      - The alien will wave at Grandma.
    entities:
      rocket: {x: 11, y: 81, scale: 0.65, role: tiny_prop}
      grandma: {x: 36, pose: waving, role: essential}
      alien: {x: 72, pose: waving, flip: true, scale: 1.1, role: essential}

  - background: moonscape
    context: Grandma will bring a cake, but the alien will eat her umbrella.
    prompt: Grandma will bring a lovely cake. But what will her new friend eat?
    answers:
      - Grandma will bring a cake, but the alien will eat her umbrella.
      - The alien will eat Grandma's umbrella, not the cake.
    entities:
      suitcase: {x: 38.5, scale: 0.85, role: tiny_prop}
      cake: {on: suitcase}
      grandma: {x: 15, pose: surprised}
      umbrella: {x: 83, y: 77, pose: bitten, scale: 1.15, role: essential}
      alien: {x: 65, pose: eating, scale: 1.1, role: essential}

  - background: moonscape
    context: Grandma and the alien will dance, and the cat will eat the cake.
    prompt: It will be a great party! What will the two friends do? And who will get the cake?
    answers:
      - Grandma and the alien will dance, and the cat will eat the cake.
      - Grandma will dance with the alien, and the cat will get the cake.
    entities:
      grandma: {x: 18, pose: cheering, role: essential}
      alien: {x: 51, pose: cheering, flip: true, scale: 1.1, role: essential}
      cat: {x: 88, pose: eating, flip: true}
      cake: {x: 72, y: 96, scale: 0.85}
ending: >-
  Next Sunday the alien will come to tea at Grandma's house.
  She will bake three umbrellas, and she will hide the sofa.
