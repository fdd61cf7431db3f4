meta:
  id: night-guard
  title: Nothing Ever Happens
  summary: It is Sam's first night at the museum. "Nothing ever happens here," says the boss.
  level: A2
tense: present
cast:
  guard: {art: security guard, words: [guard, Sam, security guard]}
  boss: {art: manager, words: [boss, manager]}
panels:
  - background: museum
    prompt: Sam is the new guard, and this job is easy. What is Sam doing?
    points: [present_continuous]
    picture: The guard is sitting on a chair. The guard is reading a book.
    answers:
      - Sam is reading a book.
      - The guard is sitting on a chair.

  - background: museum
    prompt: The boss phones. "Is everything OK?" "Yes!" says Sam. But what is happening?
    points: [present_continuous]
    picture: The guard is phoning. The skeleton is dancing.
    answers:
      - The skeleton is dancing.
      - The skeleton is dancing while Sam is on the phone.

  - background: museum
    prompt: '"What is that noise?" asks the boss. "Only the radio!" says Sam. What is really happening?'
    points: [present_continuous]
    picture: A dinosaur is playing the piano. The guard is phoning.
    answers:
      - A dinosaur is playing the piano.
      - The dinosaur is making music.

  - background: museum
    prompt: '"And THAT noise?" "Only the wind!" Who is making it, and what is he doing?'
    points: [present_continuous]
    picture: A knight is singing. The knight is holding a microphone. The guard is scared.
    answers:
      - A knight is singing.
      - The man is singing a song.

  - background: museum
    prompt: Oh no, the boss is here! Look at her face. How is she?
    points: [be]
    picture: The boss is angry. The guard is scared.
    answers:
      - The boss is angry.
      - She is very angry, and Sam is scared.

  - background: museum
    prompt: But wait! What is the boss doing now?
    points: [present_continuous]
    picture: The boss is playing the guitar. The skeleton is dancing. The guard is surprised.
    answers:
      - The boss is playing the guitar.
      - The boss is playing music with the skeleton.
ending: >-
  "I am angry because they always start without me," says the boss. "Can you play the drums, Sam?
  Our drummer is 3,000 years old, and he is a bit slow."
