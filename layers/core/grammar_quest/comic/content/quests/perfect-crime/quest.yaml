meta:
  id: perfect-crime
  title: The Perfect Crime
  summary: The thief had planned it for ten years. Now he is going over everything that went wrong.
  level: B2
tense: past
cast:
  guard: {art: security guard, words: [guard, security guard, watchman]}
  fish: {words: [fish, goldfish]}
  thief: {words: [thief, robber, burglar]}
panels:
  - background: street
    prompt: The plan began with the eight o'clock bus. How could things have been different? Use “if”.
    points: [third_conditional]
    answers:
      - If the thief had not overslept, he would have caught the bus.
      - If he had got up earlier, he would not have missed the bus.
      - He would not have had to run after the bus if he had woken up on time.
      - If he had woken up on time, he would have caught it.
      - If he had gone to bed earlier, he would not have been late.
    picture: The thief chases a bus.
    earlier: [{picture: The thief sleeps in a bed in a bedroom., clock: 7:55}]

  - background: museum
    prompt: He had brought a friend along, and the guard woke up. How could things have been different?
    points: [third_conditional]
    answers:
      - If the parrot had not sung, the guard would not have woken up.
      - If the thief had not brought his parrot, the guard would have stayed asleep.
      - The guard would have kept sleeping if the parrot had been quiet.
      - If he had left the parrot at home, it would not have woken the guard.
      - If the parrot had not made a noise, the guard would not have seen the thief.
    picture: A parrot sings. The thief is scared. The guard is surprised.
    earlier: [The guard sleeps on a chair.]

  - background: museum
    prompt: He had also brought a snack. How could things have been different?
    points: [third_conditional]
    answers:
      - If the thief had not dropped the banana, he would not have slipped.
      - He would not have fallen if he had not eaten a banana.
      - If he had not brought a banana, he would have got away.
    picture: The thief falls. A banana is on the floor. The parrot flies.
    earlier: [The thief eats a banana., The thief drops a banana.]

  - background: living_room
    tense: present
    prompt: He grabbed something in the dark and ran. Now he has seen what it is. What does he wish?
    points: [wish]
    answers:
      - The thief wishes he had taken the diamond.
      - He wishes he had not stolen a teapot.
      - He wishes he had a diamond instead of a teapot.
      - He wishes it were a diamond.
    picture: The sad thief holds a teapot. The parrot laughs.
    thinks: {thief: The thief holds a big diamond.}

  - background: street
    prompt: The police knew his address in five minutes. How could things have been different?
    points: [third_conditional]
    answers:
      - If the parrot had not talked to the policewoman, she would not have found the thief.
      - The police would not have arrested him if the parrot had kept quiet.
      - If the parrot had not told the police his address, they would not have caught him.
      - If the parrot had said nothing, the thief would have got away.
      - If the parrot had not talked, the police would not have known his address.
    picture: A policewoman arrests the thief.
    earlier: [The parrot talks to a policewoman.]

  - background: office
    tense: present
    prompt: Guess who got the reward! The thief is thinking about pets. What does he wish?
    points: [wish]
    answers:
      - The thief wishes he had never bought a parrot.
      - He wishes he had bought a fish.
      - He wishes he had not trusted the parrot.
      - He wishes the parrot were a fish.
      - He wishes he had a fish.
      - He wishes he did not have a parrot.
      - He wishes the parrot could not talk.
    picture: The angry thief holds a postcard. The policewoman laughs.
    earlier: [The parrot wears sunglasses on a beach beside money.]
    thinks: {thief: The thief has a fish.}
ending: >-
  His postcard says, “Wish you were here. P.S. Who do you think turned off your alarm clock?”
  The parrot had been planning it for eleven years.
