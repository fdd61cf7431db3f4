meta:
  id: lost-ball
  title: The Lost Ball
  summary: One good kick, and the whole street is running.
  level: A2
tense: present
cast:
  rex: {art: dog, words: [Rex, dog, puppy], pronoun: he}
panels:
  - background: garden
    prompt: It is a sunny day. What does the girl do?
    answers:
      - The girl kicks the ball.
    entities:
      bench: {x: 80}
      book: {on: bench, role: tiny_prop}
      girl: {x: 20, pose: running, role: essential}
      ball: {x: 48, y: 70, role: essential}
  - background: street
    prompt:
      en: Oh no! Who runs after the ball?
      es: ¡Oh, no! ¿Quién corre detrás de la pelota?
    answers:
      - The dog runs after the ball.
      - Rex chases the ball.
    entities:
      girl: {x: 15, pose: surprised}
      rex: {x: 50, pose: running, role: essential}
      ball: {x: 85, role: essential}
  - background: garden
    prompt: Everyone is home again. Where does Rex sleep?
    answers:
      - Rex sleeps on the bench.
    entities:
      bench: {x: 60, role: essential}
      rex: {on: bench, pose: sleeping, role: essential}
      ball: {x: 90, role: tiny_prop}
      girl: {x: 20, pose: cheering}
ending: The ball is safe, and Rex dreams of the next kick.
