meta:
  id: snail-race
  title: The Great Race
  summary: Sid the snail wants to win the race. The horse can't stop laughing.
  level: A2
tense: present
cast:
  snail: {words: [snail, Sid], pronoun: he}
  horse: {words: [horse, pony, runner]}
  fence: {words: [fence, gate]}
panels:
  - background: field
    prompt: Sid the snail dreams of winning. Compare him with the horse.
    points: [comparatives]
    picture: The horse is laughing. The snail is smaller than the horse. There is a flag.
    answers:
      - The snail is smaller than the horse.
      - The horse is bigger than Sid.
      - The horse is faster than the snail.
      - Sid is slower than the horse.

  - background: field
    prompt: A pig wants to run too. Compare the horse with ALL the other runners.
    points: [superlatives]
    picture: There is a small snail. There is a pig. There is a big horse.
    answers:
      - The horse is the biggest animal.
      - The horse is the tallest and the fastest.
      - It is the biggest runner.
      - The horse has got the longest legs of all.

  - background: field
    prompt: Ready, steady, go! How does the horse run?
    points: [adverbs]
    picture: The horse is running quickly. The snail is small.
    answers:
      - The horse runs very quickly.
      - The horse runs fast.

  - background: farm
    prompt: There is something in the way. Where does the horse jump?
    points: [movement_prepositions]
    picture: The horse jumps over a fence.
    answers:
      - The horse jumps over the fence.
      - It goes over a fence.

  - background: forest
    prompt: The pig is second, but then it sees something lovely. Where does it go?
    points: [movement_prepositions]
    picture: The pig jumps into a pond. The pig is happy.
    answers:
      - The pig jumps into the pond.
      - It goes into the water.

  - background: forest
    prompt: Oh dear, the pond is full of mud. Compare the pig with the horse now.
    points: [comparatives]
    picture: The dirty pig is standing in the mud. The pig is happy. The horse is clean.
    answers:
      - The pig is dirtier than the horse.
      - The horse is cleaner than the pig.
      - The pig is smaller than the horse.

  - background: stadium
    prompt: The horse is nearly at the flag. But look who is in front! How is Sid moving?
    points: [adverbs]
    picture: The horse is surprised. The snail is crawling slowly to a flag.
    answers:
      - Sid is moving very slowly.
      - The snail is crawling slowly to the flag.

  - background: stadium
    prompt: All three animals get a prize. Compare Sid's prize with all the others.
    points: [superlatives]
    picture: The snail is on a huge trophy. The horse is next to a small trophy. The pig is wearing a medal.
    answers:
      - Sid has the biggest trophy.
      - His prize is the biggest.
      - The smallest animal gets the biggest prize.
ending: >-
  "How did you do it?" cries the horse. "I never saw you go past!"
  "I started early," says Sid. "This is still last year's race, isn't it?"
