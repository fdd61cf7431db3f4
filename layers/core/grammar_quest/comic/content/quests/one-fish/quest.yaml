meta:
  id: one-fish
  title: Just One Fish
  summary: Finn was the best fisherman on the lake, or so he said. All he needed was one fish for dinner.
  level: A2
tense: past
cast:
  fisherman: {words: [fisherman, Finn, man]}
panels:
  - background: lake
    prompt: Last Sunday, Finn promised his family a fish. What time did he start fishing?
    points: [time_prepositions]
    picture: The fisherman is fishing.
    clock: 6:00
    answers:
      - Finn started fishing at six o'clock.
      - He began at six in the morning.
      - He went to the lake at six.
      - Finn was at the lake at six.

  - background: lake
    prompt: After five hours, he felt something heavy! What did he catch?
    points: [past_simple]
    picture: The fisherman is holding an umbrella. The umbrella is wet. The fisherman is sad.
    answers:
      - Finn caught an umbrella.
      - He pulled an old umbrella out of the lake.
      - It was an umbrella.

  - background: lake
    prompt: After lunch, a bear came. What was Finn doing at that moment?
    points: [past_continuous]
    picture: The fisherman is sleeping. A bear is holding a fishing rod.
    answers:
      - Finn was sleeping when the bear came.
      - He was lying on the grass.
      - He was having a rest.

  - background: lake
    prompt: Two minutes later, Finn woke up. How did he feel, and why? Use one sentence.
    points: [linking]
    picture: The fisherman is angry. The bear is holding a big fish. The bear is happy.
    answers:
      - Finn was angry because the bear caught a big fish.
      - The bear had a fish, so Finn was angry.
      - He felt angry because the bear took his fish.

  - background: street
    prompt: It started to rain, and Finn gave up. What time did he walk to the market?
    points: [time_prepositions]
    picture: The sad fisherman is walking. The fisherman is holding the umbrella. It is raining.
    clock: 4:30
    answers:
      - Finn walked to the market at half past four.
      - He went there at half past four.

  - background: market
    prompt: '"One fish, please," said Finn. Then he looked up. What was the bear doing there?'
    points: [past_continuous]
    picture: The fisherman is surprised. Three fish are on a table. The bear is holding money.
    answers:
      - The bear was selling fish.
      - It was working at the market.
      - The bear was making money from the fish.
ending: >-
  Finn had no money, so he paid with the umbrella. At dinner, he told his family how he fought that fish
  for five hours. "How strange," said his daughter. "Did it already have a price on it?"
