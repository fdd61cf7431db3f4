level: A1
order: 2
titles:
  en: There is and there are
  es: There is y there are
  pt: There is e there are
  fr: There is et there are
  de: There is und there are
  uk: There is і there are
  zh: There is 和 there are
  ar: "التعبير عن الوجود: there is وthere are"
patterns:
  - {lemma: be, with: [{relation: expl, mark: yes}], mark: yes}
  # There used to be, there is going to be
  - {lemma: be, relation: xcomp, head: {with: [{relation: expl, mark: yes}]}, mark: yes}
  # Are there any?
  - {lemma: be, verb: {question: yes}, next: {word: there, mark: yes}, mark: yes}
examples:
  - There is a duck in the bath.
  - Are there any biscuits?
  - There used to be a tree here.
counterexamples:
  - The duck is over there.
  - She lives there.
mistakes:
  - {types: tense verb_form agreement word_choice fragment pronoun word_order}
  - {types: verb_form agreement word_choice fragment pronoun, at: {lemma: be there}}
  - {types: verb_form agreement word_choice fragment, removed: was were, at: {lemma: be}}
  - types: tense verb_form agreement word_choice fragment pronoun
    removed: have has had it
    at: {lemma: be there}
  - {types: spelling pronoun word_choice, removed: their they're, at: {word: there}}
rule:
  en: >-
    To say that something exists, use “there” with “be”, not “have”. “There is” is for one thing or what we
    don’t count, and “there are” for several. Like this: “There are two cups.”
  es: >-
    Para decir que hay algo, usa «there» con «be», no con «have». «There is» va con una cosa o con lo que no
    se cuenta, y «there are» con varias. Por ejemplo: «There are two cups.»
  pt: >-
    Para dizer que algo existe, use “there” com “be”, não com “have”. “There is” vale para uma coisa ou o que
    não se conta, e “there are” para várias. Por exemplo: “There are two cups.”
  fr: >-
    Pour dire « il y a », utilise « there » avec « be », pas « have ». « There is » va avec une seule chose
    ou ce qui ne se compte pas, « there are » avec plusieurs. Exemple : « There are two cups. »
  de: >-
    „Es gibt“ bildest du mit „there“ und „be“, nicht mit „have“. „There is“ steht bei einer Sache oder
    Unzählbarem, „there are“ bei mehreren. Zum Beispiel: „There are two cups.“
  uk: >-
    Щоб сказати, що десь щось є, вживай «there» з «be», а не з «have». «There is» — для одного предмета чи
    незлічуваного, «there are» — для кількох. Наприклад: «There are two cups.»
  zh: >-
    表示某处有某物，用“there”加“be”，不用“have”。单数或不可数名词用“there is”，复数用“there are”。例如：“There are two cups.”
  ar: >-
    لنقول إن شيئًا موجود نستخدم «there» مع «be» لا مع «have». تأتي «there is» للمفرد وما لا يُعدّ، و«there
    are» للجمع. مثال: «There are two cups.‎»
contrast:
  - {text: There is a frog on the table.}
  - {text: There are three frogs on the table.}
practice:
  words:
    room: [kitchen, bedroom, classroom, library, bathroom, living room, restaurant]
  exercises:
    - slots: {what: small_animal food, wrong: small_animal, spot: furniture}
      prompt:
        en: Surprise! Say what you can see, and where.
        es: ¡Sorpresa! Di qué ves y dónde está.
        pt: Surpresa! Diga o que você vê e onde está.
        fr: Surprise ! Dis ce que tu vois, et où.
        de: Überraschung! Sag, was du siehst und wo.
        uk: Несподіванка! Напиши, що ти бачиш і де.
        zh: 想不到吧！说说你看到了什么，在哪里。
        ar: مفاجأة! اذكر ما تراه وأين هو.
      start: There
      answers: ["There is {what:a} on the {spot}.", "There's {what:a} on {spot:a}."]
      cues: [there, be, "{what}", "on", "{spot}"]
      fault: There are {what:a} on the {spot}.
      miss: There is {wrong:a} on the {spot}.
    - slots: {what: small_animal, count: [two, three, four], wrong: number, at: [on the table, under the table, on the bed, on the sofa, on the desk, under the desk]}
      prompt:
        en: Count them. Say how many, and where.
        es: Cuéntalos. Di cuántos hay y dónde.
        pt: Conte. Diga quantos há e onde.
        fr: Compte-les. Dis combien il y en a, et où.
        de: Zähl sie. Sag, wie viele es sind und wo.
        uk: Порахуй. Напиши, скільки їх і де вони.
        zh: 数一数。说说有几个，在哪里。
        ar: عُدَّها. اذكر كم عددها وأين هي.
      start: There
      answers: ["There are {count} {what:plural} {at}."]
      cues: [there, be, "{count}", "{what}", "{at:last}"]
      fault: There is {count} {what:plural} {at}.
      miss: There are {wrong} {what:plural} {at}.
    - slots: {what: big_animal, count: [two, three], wrong: number, place: room}
      prompt:
        en: Who let them in? Say how many animals you can see, and in what place.
        es: ¿Quién los dejó entrar? Di cuántos animales ves y en qué lugar.
        pt: Quem os deixou entrar? Diga quantos animais você vê e em que lugar.
        fr: Qui les a laissés entrer ? Dis combien d’animaux tu vois, et dans quel lieu.
        de: Wer hat die reingelassen? Sag, wie viele Tiere du siehst und an welchem Ort.
        uk: Хто їх сюди пустив? Напиши, скільки тварин ти бачиш і в якому місці.
        zh: 谁放它们进来的？说说有几只动物，在什么地方。
        ar: من أدخلها؟ اذكر كم حيوانًا ترى وفي أي مكان.
      start: There
      answers: ["There are {count} {what:plural} in the {place}."]
      cues: [there, be, "{count}", "{what}", "{place}"]
      fault: There is {count} {what:plural} in the {place}.
      miss: There are {wrong} {what:plural} in the {place}.
