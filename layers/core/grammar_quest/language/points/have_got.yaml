level: A1
order: 3
titles:
  en: Have got
  es: "Tener: have got"
  pt: "Ter: have got"
  fr: "Avoir : have got"
  de: "Haben: have got"
  uk: "Мати: have got"
  zh: 表示拥有的 have got
  ar: الملكية مع have got
patterns:
  - word: got
    is: have_got
    verb: {}
    without: [infinitive]
    either: [{with: [object]}, {verb: {question: yes}}]
    mark: yes
examples:
  - The pirate has got a map.
  - I haven't got a ticket.
  - Have they got a garden?
counterexamples:
  - She got a letter.
  - We have got to hurry.
mistakes:
  - {types: tense verb_form agreement word_choice fragment word_order}
  - {types: tense verb_form agreement word_choice fragment, removed: do does don't doesn't am is are}
rule:
  en: >-
    “Have got” says what someone has; with he, she or it, use “has got”. Questions and negatives need no
    “do”. Like this: “She hasn’t got a bike.”
  es: >-
    «Have got» dice lo que alguien tiene; con he, she o it se usa «has got». Las preguntas y las negaciones
    no llevan «do». Por ejemplo: «She hasn’t got a bike.»
  pt: >-
    “Have got” diz o que alguém tem; com he, she ou it, use “has got”. Perguntas e negativas não levam “do”.
    Por exemplo: “She hasn’t got a bike.”
  fr: >-
    « Have got » dit ce qu’on a ; avec he, she ou it, utilise « has got ». Pas de « do » dans les questions
    ni les négations. Exemple : « She hasn’t got a bike. »
  de: >-
    „Have got“ sagt, was jemand hat; bei he, she, it heißt es „has got“. Fragen und Verneinungen brauchen
    kein „do“. Zum Beispiel: „She hasn’t got a bike.“
  uk: >-
    «Have got» означає «мати»; з he, she, it вживай «has got». У запитаннях і запереченнях «do» не потрібне.
    Наприклад: «She hasn’t got a bike.»
  zh: >-
    “Have got”表示拥有，主语是 he、she、it 时用“has got”。疑问句和否定句不用“do”。例如：“She hasn’t got a bike.”
  ar: >-
    تدل «have got» على الملكية، ومع he وshe وit نقول «has got». لا نحتاج إلى «do» في السؤال والنفي. مثال:
    «She hasn’t got a bike.‎»
contrast:
  - {text: The girl has got an umbrella., background: park}
  - {text: The girl hasn't got an umbrella., picture: A sad girl is wet in the rain., background: park}
practice:
  exercises:
    - slots: {who: person, what: colourful, colour: colour, wrong: colour}
      prompt:
        en: Something new! Say who has what, and its colour.
        es: ¡Algo nuevo! Di quién tiene qué, y de qué color es.
        pt: Uma coisa nova! Diga quem tem o quê, e de que cor.
        fr: Du nouveau ! Dis qui a quoi, et de quelle couleur.
        de: Etwas Neues! Sag, wer was hat und in welcher Farbe.
        uk: Щось новеньке! Напиши, хто що має і якого це кольору.
        zh: 有新东西！说说谁有什么，是什么颜色的。
        ar: شيء جديد! اذكر من يملك ماذا، وما لونه.
      start: The {who}
      use: got
      answers: ["The {who} has got {colour:a} {what}."]
      cues: ["{who}", have got, "{colour}", "{what}"]
      fault: The {who} have got {colour:a} {what}.
      miss: The {who} has got {wrong:a} {what}.
    - slots: {who: male, other: female, pet: animal, wrong: animal}
      prompt:
        en: These two share a pet. Say what they have.
        es: Estos dos comparten una mascota. Di qué tienen.
        pt: Estes dois dividem um bicho de estimação. Diga o que eles têm.
        fr: Ces deux-là ont un animal ensemble. Dis ce qu’ils ont.
        de: Die beiden teilen sich ein Haustier. Sag, was sie haben.
        uk: У цих двох спільний улюбленець. Напиши, хто в них є.
        zh: 这两个人一起养了一只宠物。说说他们有什么。
        ar: لدى هذين حيوان أليف مشترك. اذكر ما لديهما.
      start: The {who} and the {other}
      use: got
      answers: ["The {who} and the {other} have got {pet:a}.", "They have got {pet:a}."]
      cues: ["{who}", "{other}", have got, "{pet}"]
      fault: The {who} and the {other} has got {pet:a}.
      miss: The {who} and the {other} have got {wrong:a}.
    - slots: {who: person, what: thing vehicle small_animal, wrong: thing}
      prompt:
        en: Why so sad? The bubble shows what is missing.
        es: ¿Por qué tan triste? El globo muestra lo que le falta.
        pt: Por que tão triste? O balão mostra o que falta.
        fr: Pourquoi cette tristesse ? La bulle montre ce qui manque.
        de: Warum so traurig? Die Blase zeigt, was fehlt.
        uk: Чому такий сум? У хмаринці — те, чого бракує.
        zh: 为什么这么难过？气泡里是缺少的东西。
        ar: لماذا هذا الحزن؟ تُظهر الفقاعة الشيء الناقص.
      start: The {who}
      use: got
      picture: The {who} is sad.
      thinks: {"{who}": "There is {what:a}."}
      answers: ["The {who} hasn't got {what:a}.", "The {who} has not got {what:a}."]
      cues: ["{who}", not, have got, "{what}"]
      fault: The {who} haven't got {what:a}.
      miss: The {who} hasn't got {wrong:a}.
