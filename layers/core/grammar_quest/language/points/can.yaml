level: A1
order: 11
titles:
  en: Can and can't
  es: Can y can't
  pt: Can e can't
  fr: Can et can't
  de: Can und can't
  uk: Can і can't
  zh: Can 和 can't
  ar: "القدرة: can وcan't"
patterns:
  - {verb: {modal: can}, with: [modal], unless: [guess]}
  - verb: {modal: could, perfect: no}
    with: [modal]
    without: [condition]
    unless: [guess, unreal]
  - {lemma: can, tag: MD, verb: {}, mark: yes}
examples:
  - The parrot can talk.
  - I can't find my boots.
  - Could you pass the salt?
counterexamples:
  - He opens a can of beans.
  - That can't be the answer.
mistakes:
  - {types: tense verb_form agreement word_choice fragment}
  - {types: tense verb_form agreement word_choice fragment preposition, removed: to do does don't doesn't}
  - types: tense verb_form agreement word_choice fragment
    within: sentence
    at: {tag: VB, verb: {modal: can could}, without: [condition], unless: [unreal]}
  - types: tense verb_form agreement word_choice fragment
    removed: can can't cannot
    within: any
    at: {word: able}
rule:
  en: >-
    “Can” takes a plain verb, with no -s, “to” or “do”. Its past is “could”, and after “will” we say “be able
    to”. Like this: “She can’t swim.”
  es: >-
    «Can» va con el verbo en forma básica, sin -s, «to» ni «do». Su pasado es «could», y tras «will» se dice
    «be able to». Por ejemplo: «She can’t swim.»
  pt: >-
    “Can” vem com o verbo na forma básica, sem -s, “to” nem “do”. O passado é “could”, e depois de “will” se
    diz “be able to”. Por exemplo: “She can’t swim.”
  fr: >-
    « Can » est suivi de la base verbale, sans -s, « to » ni « do ». Son passé est « could », et après
    « will » on dit « be able to ». Exemple : « She can’t swim. »
  de: >-
    „Can“ steht mit der Grundform, ohne -s, „to“ oder „do“. Die Vergangenheit ist „could“, und nach „will“
    sagt man „be able to“. Zum Beispiel: „She can’t swim.“
  uk: >-
    «Can» вживають із початковою формою дієслова, без -s, «to» чи «do». У минулому це «could», а після «will»
    — «be able to». Наприклад: «She can’t swim.»
  zh: >-
    “Can”后面接动词原形，不加 -s，也不用“to”或“do”。过去式是“could”，在“will”后要说“be able to”。例如：“She can’t swim.”
  ar: >-
    يأتي بعد «can» فعل مجرد، بلا s ولا «to» ولا «do». ماضيها «could»، وبعد «will» نقول «be able to». مثال:
    «She can’t swim.‎»
contrast:
  - {text: The pig can fly.}
  - {text: The pig can't fly., picture: A pig is sad., thinks: {pig: A pig is flying.}}
practice:
  words:
    clever: [bear, lion, pig, elephant, crocodile, dinosaur]
    skill: [ride a bike, play the guitar, play the piano, paint a picture, drive a car, read a book, fly a kite, climb a tree, ride a horse, sing]
  exercises:
    - slots: {who: small_animal clever, other: animal, skill: skill}
      prompt:
        en: What a clever animal! Say what it knows how to do.
        es: ¡Qué animal tan listo! Di qué sabe hacer.
        pt: Que animal esperto! Diga o que ele sabe fazer.
        fr: Quel animal doué ! Dis ce qu’il sait faire.
        de: Was für ein kluges Tier! Sag, was es kann.
        uk: Яка розумна тварина! Напиши, що вона вміє.
        zh: 这只动物真聪明！说说它会做什么。
        ar: يا له من حيوان ذكي! اذكر ما يستطيع فعله.
      start: The {who}
      use: can / can't
      picture: The {who} is {skill:ing}.
      answers: ["The {who} can {skill}.", "It can {skill} very well."]
      cues: ["{who}", can, "{skill}"]
      fault: The {who} can to {skill}.
      miss: The {other} can {skill}.
    - slots: {who: person, skill: skill, other: person}
      prompt:
        en: "It is only a dream: it is too difficult. Say what is not possible."
        es: "Es solo un sueño: es demasiado difícil. Di qué no sabe hacer."
        pt: "É só um sonho: é difícil demais. Diga o que não sabe fazer."
        fr: "Ce n’est qu’un rêve : c’est trop difficile. Dis ce qui n’est pas possible."
        de: "Es ist nur ein Traum: Es ist zu schwer. Sag, was nicht geht."
        uk: "Це лише мрія: надто вже складно. Напиши, що не вдається."
        zh: 这只是个梦想，太难了。说说不会做什么。
        ar: إنه مجرد حلم، فالأمر صعب جدًا. اذكر ما لا يستطيع فعله.
      start: The {who}
      use: can / can't
      picture: The {who} is sad.
      thinks: {"{who}": "The {who} is {skill:ing}."}
      answers: ["The {who} can't {skill}.", "The {who} cannot {skill}."]
      cues: ["{who}", can, not, "{skill}"]
      fault: The {who} doesn't can {skill}.
      miss: The {who} can {skill}.
    - slots: {who: person, verb: [{word: ride, objects: mount}, {word: lift, objects: big_animal vehicle}], what: verb.objects, wrong: big_animal}
      prompt:
        en: What a talent! Say what this person is able to do.
        es: ¡Qué talento! Di qué es capaz de hacer esta persona.
        pt: Que talento! Diga o que esta pessoa consegue fazer.
        fr: Quel talent ! Dis ce que cette personne est capable de faire.
        de: Was für ein Talent! Sag, was diese Person kann.
        uk: Оце талант! Напиши, що може ця людина.
        zh: 真有本事！说说这个人能做什么。
        ar: يا لها من موهبة! اذكر ما يقدر عليه هذا الشخص.
      start: The {who}
      use: can / can't
      picture: The {who} is {verb:ing} {what:a}.
      answers: ["The {who} can {verb} {what:a}."]
      cues: ["{who}", can, "{verb}", "{what}"]
      fault: The {who} can {verb:s} {what:a}.
      miss: The {who} can {verb} {wrong:a}.
