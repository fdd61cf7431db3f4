meta:
  id: slow-news
  title: A Slow News Day
  summary: The reporter needs a big story, but nothing ever happens in this village. Not in front of her, anyway.
  level: B1
tense: present
cast:
  dinosaur: {words: [dinosaur, T-rex, monster]}
  reporter: {words: [reporter, journalist, photographer, woman]}
  postman: {words: [postman, mailman, postal worker]}
panels:
  - background: farm
    prompt: The only news today is a vegetable. What is being done to it?
    points: [passive]
    answers:
      - The huge pumpkin is being watered by the farmer.
      - The pumpkin is being photographed by the reporter.
      - A photo of the pumpkin is being taken.
      - It is being given water.
    picture: The farmer waters the pumpkin. The reporter photographs the pumpkin.
    entities:
      reporter: {x: 19}
      pumpkin: {x: 50, scale: 2, role: essential}
      farmer: {x: 84, flip: true}

  - background: farm
    prompt: What a dull village! She does not look round. What is happening to the postman?
    points: [passive]
    answers:
      - The postman is being chased by a dinosaur.
      - The postman is being hunted by a dinosaur, but the reporter does not see it.
      - The postman is being attacked by a dinosaur.
    entities:
      pumpkin: {x: 8, role: tiny_prop}
      reporter: {x: 23, pose: writing, flip: true}
      dinosaur: {x: 56, scale: 0.8}
      postman: {x: 88, pose: running, scale: 0.8, role: essential}

  - background: farm
    prompt: Still no news. The pumpkin has not moved. What is happening to the tractor?
    points: [passive]
    answers:
      - The tractor is being driven by an alien.
      - The tractor is being stolen by an alien.
      - It is being stolen.
    picture: An alien drives the tractor.
    entities:
      pumpkin: {x: 8, role: tiny_prop}
      reporter: {x: 23, pose: thinking, flip: true}
      tractor: {x: 70}

  - background: farm
    prompt: She can interview only one of the two men. Which man does she choose? Use “who”.
    points: [relative_clauses]
    answers:
      - She chooses the man who is sleeping.
      - The reporter interviews the farmer who is asleep on the bench.
      - The reporter chooses the farmer who is lying on the bench.
      - She picks the one who is sleeping.
    picture: The farmer sleeps on the bench. The postman rides a dinosaur. The reporter holds a microphone.
    entities:
      bench: {x: 20}
      reporter: {x: 50, flip: true}
      dinosaur: {x: 81, scale: 0.95, role: tiny_prop}

  - background: farm
    prompt: At last she hears something and turns round. Oh no! What is happening to her big story?
    points: [passive]
    answers:
      - The pumpkin is being eaten by the dinosaur.
      - Her story is being eaten by a dinosaur.
      - The pumpkin has been stolen by the dinosaur.
      - It is being eaten.
    picture: The dinosaur eats the pumpkin.
    entities:
      reporter: {x: 15, pose: surprised}
      dinosaur: {x: 55}

  - background: street
    prompt: The prize for the best news photo goes to somebody else. Who is he? Use “who” or “that”.
    points: [relative_clauses]
    answers:
      - He is the alien who stole the tractor.
      - The prize goes to the alien who photographed the dinosaur.
      - The winner is the one that drove the tractor.
      - The alien who took a photo of the dinosaur wins the prize.
    picture: The alien holds a trophy. The reporter is angry.
    earlier: [The alien drives a tractor on a farm., The alien photographs a dinosaur on a farm.]
ending: >-
  Her own story is printed on page 19, under the headline “Local Pumpkin Missing”.
  She is moving to the city, where things happen.
