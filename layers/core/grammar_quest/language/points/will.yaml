level: A2
order: 4
titles:
  en: The future with will
  es: El futuro con will
  pt: O futuro com will
  fr: Le futur avec will
  de: Die Zukunft mit will
  uk: Майбутнє з will
  zh: 用 will 表示将来
  ar: المستقبل مع will
patterns:
  - {verb: {tense: future}, mark: yes}
examples:
  - The rocket will land soon.
  - I won't tell anyone.
  - We'll see.
counterexamples:
  - Grandpa wrote a will.
  - I would like some tea.
mistakes:
  - {types: tense verb_form agreement word_choice fragment}
  - types: tense verb_form agreement word_choice fragment preposition
    removed: to do does don't doesn't am is are be
rule:
  en: >-
    For the future, use “will” and a plain verb, with no “to”. “Will” is the same for everyone, and its
    negative is “won’t”. Like this: “She will win.”
  es: >-
    Para el futuro, usa «will» y el verbo en forma básica, sin «to». «Will» es igual para todas las personas,
    y su negación es «won’t». Por ejemplo: «She will win.»
  pt: >-
    Para o futuro, use “will” e o verbo na forma básica, sem “to”. “Will” é igual para todas as pessoas, e a
    negativa é “won’t”. Por exemplo: “She will win.”
  fr: >-
    Pour le futur, utilise « will » et la base verbale, sans « to ». « Will » est le même à toutes les
    personnes, et sa négation est « won’t ». Exemple : « She will win. »
  de: >-
    Für die Zukunft nimmst du „will“ und die Grundform ohne „to“. „Will“ ist für alle Personen gleich,
    verneint heißt es „won’t“. Zum Beispiel: „She will win.“
  uk: >-
    Для майбутнього вживай «will» і початкову форму дієслова без «to». «Will» однакове для всіх осіб, а
    заперечення — «won’t». Наприклад: «She will win.»
  zh: >-
    表示将来，用“will”加动词原形，不加“to”。“Will”不随人称变化，否定形式是“won’t”。例如：“She will win.”
  ar: >-
    للمستقبل نستخدم «will» وفعلًا مجردًا بلا «to». لا تتغير «will» مع الفاعل، ونفيها «won’t». مثال: «She will
    win.‎»
contrast:
  - {text: The girl is driving a car.}
  - {text: The girl will drive a car., picture: A girl is reading a book., thinks: {girl: The girl is driving a car.}}
practice:
  words:
    years: [ten, twenty, fifty, a hundred]
    visitor: [boy, king, clown, cowboy, farmer, chef, girl, queen, princess, pirate, doctor, robot]
  exercises:
    - slots: {who: visitor, deed: deed, wrong: deed}
      prompt:
        en: The wizard can see the future. What will happen?
        es: El mago ve el futuro. ¿Qué pasará?
        pt: O mago vê o futuro. O que acontecerá?
        fr: Le magicien voit l’avenir. Que se passera-t-il ?
        de: Der Zauberer sieht die Zukunft. Was wird passieren?
        uk: Чарівник бачить майбутнє. Що станеться?
        zh: 巫师能看见未来。将会发生什么？
        ar: الساحر يرى المستقبل. ماذا سيحدث؟
      start: One day the {who}
      picture: A wizard is next to a surprised {who}.
      says: {wizard: "The {who} is {deed:ing}."}
      answers: ["One day the {who} will {deed}."]
      cues: ["{who}", will, "{deed:verb}", "{deed:last}"]
      fault: One day the {who} will {deed:s}.
      miss: One day the {who} will {wrong}.
    - slots: {who: small_animal, what: [car, bus, tractor], wrong: [train, boat], when: years}
      prompt: &future
        en: This picture comes from the future. What will happen?
        es: Esta imagen viene del futuro. ¿Qué pasará?
        pt: Esta imagem vem do futuro. O que acontecerá?
        fr: Cette image vient du futur. Que se passera-t-il ?
        de: Dieses Bild kommt aus der Zukunft. Was wird passieren?
        uk: Цей малюнок — із майбутнього. Що станеться?
        zh: 这张图来自未来。将会发生什么？
        ar: هذه الصورة من المستقبل. ماذا سيحدث؟
      start: In {when} years the {who}
      picture: The {who} is driving {what:a}.
      answers: ["In {when} years the {who} will drive {what:a}."]
      cues: ["{who}", will, drive, "{what}"]
      fault: In {when} years the {who} will to drive {what:a}.
      miss: In {when} years the {who} will drive {wrong:a}.
    - slots: {who: person animal, food: food, wrong: [apple, banana, pizza, carrot]}
      prompt: *future
      start: Next year the {who}
      background: moon
      picture: The {who} is eating {food:a}.
      answers: ["Next year the {who} will eat {food:a} on the moon.", "Next year the {who} will eat {food:a}."]
      cues: ["{who}", will, eat, "{food}", moon]
      fault: Next year the {who} will eats {food:a}.
      miss: Next year the {who} will eat {wrong:a}.
