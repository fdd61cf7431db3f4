level: B1
order: 8
titles:
  en: Too and enough
  es: Too y enough
  pt: Too e enough
  fr: Too et enough
  de: Too und enough
  uk: Too і enough
  zh: Too 和 enough
  ar: "الزيادة والكفاية: too وenough"
patterns:
  - word: too
    side: before
    next: {tag: JJ RB VBN VBG DT}
    unless: [{head: {verb: {tense: past present future}}, next: {tag: RB DT}}]
    mark: yes
  - {word: enough, mark: yes}
examples:
  - The hat is too small.
  - The ladder isn't long enough.
  - There is too much salt in it.
counterexamples:
  - The dog wants a hat too.
  - The hat is very small.
mistakes:
  - {types: word_order word_choice, at: {word: too enough}}
  - {types: word_choice preposition spelling, removed: to much of very, at: {word: too enough}}
  - types: verb_form agreement word_choice fragment preposition
    within: sentence
    at: {is: to, head: after_degree}
  - {types: pronoun word_choice, removed: it them him her, within: sentence, at: after_degree}
rule:
  en: >-
    “Too” (more than is good) goes right before an adjective; “enough” goes after an adjective but right
    before a noun. A verb follows with “to”, and doesn’t repeat the subject. Like this: “The box is too heavy
    to lift.”
  es: >-
    «Too» (demasiado) va justo antes del adjetivo; «enough» va tras el adjetivo, pero justo antes del
    sustantivo. El verbo que sigue lleva «to» y no repite el sujeto. Por ejemplo: «The box is too heavy to
    lift.»
  pt: >-
    “Too” (demais) vem logo antes do adjetivo; “enough” vem depois do adjetivo, mas logo antes do
    substantivo. O verbo seguinte leva “to” e não repete o sujeito. Por exemplo: “The box is too heavy to
    lift.”
  fr: >-
    « Too » (trop) se met juste avant l’adjectif ; « enough » se met après l’adjectif, mais juste avant le
    nom. Le verbe qui suit prend « to » et ne reprend pas le sujet. Exemple : « The box is too heavy to
    lift. »
  de: >-
    „Too“ (zu) steht direkt vor dem Adjektiv; „enough“ steht nach dem Adjektiv, aber direkt vor dem Nomen.
    Ein Verb folgt mit „to“ und wiederholt das Subjekt nicht. Zum Beispiel: „The box is too heavy to lift.“
  uk: >-
    «Too» (занадто) стоїть одразу перед прикметником; «enough» — після прикметника, але одразу перед
    іменником. Дієслово далі йде з «to» і не повторює підмета. Наприклад: «The box is too heavy to lift.»
  zh: >-
    “Too”（太）紧放在形容词前；“enough”放在形容词后、名词前。后面的动词要带“to”，不再用代词重复主语。例如：“The box is too heavy to lift.”
  ar: >-
    تأتي «too» (أكثر من اللازم) قبل الصفة مباشرة، و«enough» بعد الصفة لكن قبل الاسم مباشرة. والفعل بعدهما
    يأتي مع «to» بلا ضمير عائد. مثال: «The box is too heavy to lift.‎»
contrast:
  - {text: The box is big enough for the elephant., picture: An elephant is in a huge box.}
  - {text: The box is too small for the elephant., picture: A sad elephant is next to a tiny box.}
practice:
  words:
    pastime: [ride a bike, ride a horse, ride an elephant, ride a camel, ride a dinosaur, play the guitar, play the piano,
      play tennis, fly a kite, drive a car, drive a tractor, climb a tree]
    room: [box, basket, bath, boat, car, bed, tent, bus, suitcase, bucket]
  exercises:
    - slots: {who: animal, room: room}
      prompt: &fit
        en: It won't fit! What is the problem?
        es: ¡No cabe! ¿Cuál es el problema?
        pt: Não cabe! Qual é o problema?
        fr: Ça ne rentre pas ! Quel est le problème ?
        de: Das passt nicht! Was ist das Problem?
        uk: Не вміститься! У чому проблема?
        zh: 装不下！问题出在哪里？
        ar: المكان لا يتّسع! ما المشكلة؟
      start: The {who}
      use: too
      picture: A huge sad {who} is next to a small {room}.
      answers: ["The {who} is too big for the {room}.", "The {who} is too big to fit in the {room}."]
      cues: ["{who}", too, big, "{room}"]
      fault: The {who} is too much big for the {room}.
      miss: The {who} is too small for the {room}.
    - slots: {who: animal, room: room}
      prompt: *fit
      start: The {room}
      use: enough
      picture: A huge sad {who} is next to a small {room}.
      answers: ["The {room} is not big enough for the {who}.", "The {room} isn't large enough for the {who}."]
      cues: ["{room}", "not", big, enough, "{who}"]
      fault: The {room} is not enough big for the {who}.
      miss: The {room} is big enough for the {who}.
    - slots: {who: person, state: [tired, scared, sick], deed: pastime, other: [robot, monkey, bear]}
      prompt:
        en: The bubble was the plan, but it won't happen. Why not?
        es: El globo era el plan, pero no va a poder ser. ¿Por qué no?
        pt: O balão era o plano, mas não vai dar. Por que não?
        fr: La bulle, c’était le projet, mais ça ne se fera pas. Pourquoi ?
        de: Die Blase war der Plan, aber daraus wird nichts. Warum nicht?
        uk: У хмаринці — план, але нічого не вийде. Чому?
        zh: 气泡里是原来的计划，可是做不成了。为什么？
        ar: الفقاعة كانت الخطة، لكنها لن تتحقق. لماذا؟
      start: The {who} is too
      picture: The {who} is {state}.
      thinks: {"{who}": "The {who} is {deed:ing}."}
      answers: ["The {who} is too {state} to {deed}."]
      cues: [too, "{state}", "{deed:verb}", "{deed:last}"]
      fault: The {who} is too {state} for {deed}.
      miss: The {other} is too {state} to {deed}.
