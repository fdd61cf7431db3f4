level: A2
order: 14
titles:
  en: Verbs with to or -ing
  es: Verbos con to o -ing
  pt: Verbos com to ou -ing
  fr: Les verbes suivis de to ou de -ing
  de: Verben mit to oder -ing
  uk: Дієслова з to або -ing
  zh: 动词后接 to 或 -ing
  ar: أفعال يتبعها to أو ing
patterns:
  - relation: xcomp ccomp
    verb: {tense: none}
    either: [{with: [{is: to, mark: yes}]}, {tag: VBG}]
    head:
      lemma: >-
        admit advise afford agree allow appear arrange ask attempt avoid begin choose consider continue dare
        decide deny deserve dislike encourage enjoy expect fail fancy finish forget give go hate help hope
        imagine intend invite keep learn like love manage mean mind miss need offer persuade plan practice
        practise prefer prepare pretend promise quit recommend refuse regret remember remind risk seem stand
        start stop suggest teach tell tend threaten try want warn wish
      unless: [{lemma: go, with: [infinitive]}]
    mark: yes
  # Let us go, made him laugh
  - {tag: VB, relation: ccomp xcomp, verb: {tense: none}, head: {lemma: let make help}, mark: yes}
  # Good at skating
  - {tag: VBG, relation: pcomp pobj, previous: {tag: IN}, mark: yes}
  - tag: NN
    ending: ing
    previous: {tag: IN, head: {tag: JJ}}
    unless: [{word: something nothing anything everything}]
    mark: yes
  # A parser may take the second verb for a noun, or the first for an auxiliary.
  - tag: NN VBG
    ending: ing
    without: [{relation: det poss}]
    unless: [{word: something nothing anything everything spring morning evening pudding string}]
    previous:
      either:
        - lemma: avoid enjoy finish go hate keep like love mind practise prefer start stop suggest
        - {word: up, head: {lemma: give}}
    mark: yes
examples:
  - The alien wants to dance.
  - Grandma enjoys skating.
  - They stopped talking.
counterexamples:
  - The alien is going to dance.
  - We have to leave.
  - She went out to buy milk.
mistakes:
  - {types: tense verb_form agreement word_choice fragment preposition}
  - {types: tense verb_form agreement word_choice fragment preposition, removed: to for that}
rule:
  en: >-
    The first verb decides the form of the next: “want” takes “to”, “enjoy” takes -ing, and “let” and “make”
    take a plain verb. After a preposition, use -ing. Like this: “I want to swim. I enjoy swimming.”
  es: >-
    El primer verbo decide la forma del siguiente: «want» pide «to», «enjoy» pide -ing, y «let» y «make», la
    forma básica. Tras una preposición, usa -ing. Por ejemplo: «I want to swim. I enjoy swimming.»
  pt: >-
    O primeiro verbo decide a forma do seguinte: “want” pede “to”, “enjoy” pede -ing, e “let” e “make”, a
    forma básica. Depois de preposição, use -ing. Por exemplo: “I want to swim. I enjoy swimming.”
  fr: >-
    Le premier verbe décide de la forme du suivant : « to » après « want », -ing après « enjoy », la base
    verbale après « let » et « make ». Après une préposition, mets -ing. Exemple : « I want to swim. I enjoy
    swimming. »
  de: >-
    Das erste Verb bestimmt die Form des nächsten: nach „want“ steht „to“, nach „enjoy“ -ing, nach „let“ und
    „make“ die Grundform. Nach einer Präposition steht -ing. Zum Beispiel: „I want to swim. I enjoy
    swimming.“
  uk: >-
    Перше дієслово визначає форму наступного: після «want» — «to», після «enjoy» — форма з -ing, після «let»
    і «make» — початкова форма. Після прийменника вживай -ing. Наприклад: «I want to swim. I enjoy swimming.»
  zh: >-
    前一个动词决定后一个的形式：“want”后接“to”，“enjoy”后接 -ing，“let”和“make”后接原形。介词后用 -ing。例如：“I want to swim. I enjoy
    swimming.”
  ar: >-
    الفعل الأول يحدد صيغة الثاني: بعد «want» تأتي «to»، وبعد «enjoy» صيغة ing، وبعد «let» و«make» فعل مجرد.
    وبعد حرف الجر نستخدم صيغة ing. مثال: «I want to swim. I enjoy swimming.‎»
contrast:
  - {text: The king wants to ride a horse., picture: A king is sitting on a chair., thinks: {king: The king is riding a horse.}}
  - {text: The king enjoys riding a horse., picture: A happy king is riding a horse.}
practice:
  words:
    pet: [monkey, bear, robot]
    hobby:
      - {word: eat pizza, shown: eat a pizza}
      - {word: eat cake, shown: eat a cake}
      - {word: eat ice cream, shown: eat an ice cream}
      - {word: read, shown: read a book}
      - {word: paint, shown: paint a picture}
      - {word: swim, shown: swim}
      - {word: sleep, shown: sleep on a sofa}
      - {word: drive, shown: drive a car}
      - {word: ride a bike, shown: ride a bike}
      - {word: ride a horse, shown: ride a horse}
      - {word: play the guitar, shown: play the guitar}
      - {word: play the piano, shown: play the piano}
      - {word: fly a kite, shown: fly a kite}
  exercises:
    - slots: {who: person, deed: deed, wrong: deed}
      prompt:
        en: The bubble shows a dream. What would the {who} like to do?
        es: El globo muestra un sueño. ¿Qué le gustaría hacer?
        pt: O balão mostra um sonho. O que gostaria de fazer?
        fr: La bulle montre un rêve. Quelle activité lui fait envie ?
        de: Die Blase zeigt einen Traum. Um welche Tätigkeit geht es?
        uk: У хмаринці — мрія. Що хочеться зробити?
        zh: 气泡里是一个愿望。想做什么？
        ar: تُظهر الفقاعة حلمًا. ما النشاط المرغوب؟
      start: The {who} wants
      picture: The {who} is sitting on a chair.
      thinks: {"{who}": "The {who} is {deed:ing}."}
      answers: ["The {who} wants to {deed}."]
      cues: ["{who}", want, "{deed:verb}", "{deed:last}"]
      fault: The {who} wants {deed}.
      miss: The {who} wants to {wrong}.
    - slots: {who: person pet, deed: hobby, wrong: hobby}
      prompt:
        en: What is the {who}’s favourite thing to do?
        es: ¿Cuál es su actividad favorita?
        pt: Qual é a sua atividade favorita?
        fr: Quelle est son activité préférée ?
        de: Was ist die Lieblingsbeschäftigung?
        uk: Яке тут улюблене заняття?
        zh: 最喜欢做的事是什么？
        ar: ما النشاط المفضل هنا؟
      start: The {who} enjoys
      picture: The {who} is {deed.shown:ing}.
      answers: ["The {who} enjoys {deed:ing}.", "The {who} enjoys {deed.shown:ing}."]
      cues: ["{who}", enjoy, "{deed}"]
      fault: The {who} enjoys to {deed}.
      miss: The {who} enjoys {wrong:ing}.
    - slots: {who: person, what: big_animal vehicle, wrong: big_animal}
      prompt:
        en: The small picture was a moment ago. What is over now?
        es: El dibujo pequeño es de hace un momento. ¿Qué ha terminado ya?
        pt: A imagem pequena é de um instante atrás. O que já terminou?
        fr: La petite image, c’était il y a un instant. Qu’est-ce qui est terminé ?
        de: Das kleine Bild war vor einem Augenblick. Was ist jetzt vorbei?
        uk: На малому малюнку — мить тому. Що вже закінчилося?
        zh: 小图是片刻之前。什么事已经做完了？
        ar: الصورة الصغيرة كانت قبل لحظة. ما الذي انتهى الآن؟
      start: The {who} has finished
      picture: A tired {who} is next to a clean {what}.
      earlier: ["The {who} is washing a dirty {what}."]
      answers: ["The {who} has finished washing the {what}.", "The {who} has finished cleaning the {what}."]
      cues: ["{who}", finish, wash, "{what}"]
      fault: The {who} has finished to wash the {what}.
      miss: The {who} has finished washing the {wrong}.
