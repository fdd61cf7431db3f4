meta:
  id: late-again
  title: Late Again
  summary: Max had a new excuse every morning, and his teacher did not believe a word.
  level: B1
tense: past
cast:
  max: {art: teenager, words: [Max, boy, student, teenager, pupil]}
panels:
  - background: classroom
    prompt: On Monday Max came late, with an empty bag. What did he tell his teacher?
    points: [reported_speech]
    answers:
      - Max said that a goat had eaten his homework.
      - He told the teacher that a goat ate his homework.
      - He explained that a goat had eaten his papers.
      - He said that a goat had eaten it for breakfast.
      - He said that a goat had eaten his books.
    picture: Max shrugs. The teacher is angry.
    says: {max: A goat eats homework.}

  - background: classroom
    prompt: On Tuesday he came on foot, even later. What did he say this time?
    points: [reported_speech]
    answers:
      - Max said that a bear had stolen his bicycle.
      - He told the teacher that a bear had taken his bike.
      - He said that a bear was riding his bicycle.
    picture: Max is tired. The teacher is angry.
    clock: 10:30
    says: {max: A bear rides a bicycle.}

  - background: classroom
    prompt: “Enough stories!” She had a job for him after class. What did she tell him?
    points: [reported_speech]
    answers:
      - The teacher told Max to sweep the floor.
      - She told him to clean the classroom.
      - She said that he had to sweep the classroom.
    picture: Max is sad. The teacher points at Max.
    says: {teacher: Max sweeps.}

  - background: street
    prompt: On Wednesday the teacher had to run to school. What had happened before she left home?
    points: [past_perfect]
    answers:
      - The bear had stolen her car.
      - The teacher had to run because a bear had taken her car.
      - A bear had driven away in her car.
    picture: The teacher runs.
    clock: 9:30
    earlier: [{picture: The bear drives a car., clock: 8:00}]

  - background: classroom
    prompt: She arrived without the exam papers. Why was the class so happy? Say what had happened.
    points: [past_perfect]
    answers:
      - The goat had eaten the exam papers.
      - The papers had been eaten by a goat.
      - The class cheered because a goat had eaten the exams.
      - The goat had eaten them.
      - The goat had destroyed the papers.
    picture: The teacher is tired. Max cheers. A girl cheers.
    earlier: [The goat eats paper in a street.]

  - background: office
    prompt: The headteacher wanted to know why she had been late. What did she tell him?
    points: [reported_speech, past_perfect]
    answers:
      - She told him that a bear had stolen her car.
      - The teacher said that a bear had driven her car.
      - She explained that a bear had taken her car.
    picture: The teacher shrugs. The headteacher is angry.
    says: {teacher: The bear drives a car.}
ending: >-
  “Enough stories!” said the headteacher, and he handed her the broom. Max stayed to help.
  Outside, the bear was looking at the headteacher's new motorbike.
