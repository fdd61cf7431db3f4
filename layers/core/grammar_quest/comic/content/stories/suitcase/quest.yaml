meta:
  id: suitcase
  kind: story
  title: The Suitcase
  summary: Two travellers were in a hurry at the airport.
  level: A2
tense: past
cast:
  woman: {words: [woman, lady, businesswoman]}
  case: {art: suitcase, words: [case, bag]}
  boss: {art: office worker, words: [boss, man, manager, colleague]}
panels:
  - background: airport
    prompt: How did the story begin? Write in the past tense.
    answers:
      - A woman was at the airport.
      - She met a clown.
      - The woman and the clown had the same suitcase.
      - She was waiting for her plane.
      - She took a suitcase.
      - A clown stood next to her.
      - She arrived at the airport.
      - She was talking on the phone.
    entities:
      woman: {x: 14, pose: phoning}
      suitcase: {x: 38, scale: 0.85}
      case: {x: 60, scale: 0.85}
      clown: {x: 85, flip: true, pose: waving}

  - background: bedroom
    prompt: What happened next?
    answers:
      - The woman opened the suitcase.
      - She found balloons and a ball in it.
      - She was very surprised.
      - She had the wrong suitcase.
      - There were balloons in the suitcase.
      - She went to her hotel.
      - It was the clown's suitcase.
      - The suitcase was full of toys.
      - She looked in the suitcase.
    picture: The woman is surprised. Three balloons are above the suitcase.
    entities:
      woman: {x: 20}
      suitcase: {x: 60, scale: 1.3}
      ball: {x: 87, scale: 0.8}

  - background: office
    prompt: How did the story end?
    answers:
      - The woman juggled in the office.
      - Her boss clapped.
      - She went to work.
      - She played with the balls.
      - She did a show for her boss.
      - The man was happy.
      - Her boss liked the show.
      - She became a clown.
    picture: The happy woman juggles three balls. The boss claps.
    entities:
      balloon: {x: 9, y: 60}
      woman: {x: 36}
      boss: {x: 78, flip: true}
ending: It was the best meeting of the year. Far away, a clown was showing some children the sales figures.
