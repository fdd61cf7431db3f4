meta:
  id: rescue
  kind: story
  title: The Rescue
  summary: Somebody needed help in the garden.
  level: A2
tense: past
cast:
  father: {words: [father, dad, man]}
panels:
  - background: garden
    prompt: How did the story begin? Write in the past tense.
    answers:
      - A cat climbed a tree.
      - The girl's cat was in the tree.
      - The girl was crying.
      - A girl saw her cat in a tree.
      - The cat could not get down.
      - She was sad.
    picture: The girl cries.
    entities:
      tree: {x: 66, scale: 1.15}
      cat: {x: 66, y: 42, scale: 0.75, flip: true, pose: surprised}
      girl: {x: 22}

  - background: garden
    prompt: What happened next?
    answers:
      - Her father climbed a ladder.
      - A man came with a ladder.
      - He wanted to help the cat.
      - The girl called her dad.
      - He went up the tree to get the cat.
      - He tried to rescue the cat.
    entities:
      tree: {x: 72, scale: 1.15}
      cat: {x: 78, y: 42, scale: 0.75, flip: true, pose: surprised}
      ladder: {x: 60}
      father: {x: 52, y: 80, pose: climbing, scale: 0.85}
      girl: {x: 18, pose: pointing}

  - background: garden
    prompt: How did the story end?
    answers:
      - The cat came down, but the father stayed in the tree.
      - The man could not get down.
      - The girl was happy.
      - She hugged her cat.
      - Her dad was stuck in the tree.
      - The cat jumped down.
      - He saved the cat.
      - The ladder fell.
      - The girl had her cat again.
      - Her father was in the tree.
    picture: The father is scared. The happy girl holds the cat.
    entities:
      tree: {x: 72, scale: 1.15}
      father: {x: 72, y: 50, pose: sitting, scale: 0.7, flip: true}
      girl: {x: 20}
ending: The firefighters came at six. The cat watched from the sofa.
