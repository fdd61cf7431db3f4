level: B1
order: 6
titles:
  en: Reported speech
  es: Estilo indirecto
  pt: Discurso indireto
  fr: Le discours indirect
  de: Die indirekte Rede
  uk: Непряма мова
  zh: 间接引语
  ar: الكلام المنقول
patterns:
  - lemma: >-
      add admit agree announce answer ask claim complain confess deny explain insist mention promise reply
      report say shout suggest tell warn whisper wonder write
    verb: {tense: past present, modal: none, question: no}
    either: [{with: [subject]}, {relation: conj}]
    with: [{relation: ccomp, side: after, is: statement, verb: {question: no}, mark: yes}]
    without: [quotation_mark]
    unless: [{next: {word: ", :"}}, {verb: {tense: present}, either: [{lemma: wonder}, {with: [speaker]}]}]
    mark: yes
  # Did she say that she was ill?
  - lemma: say tell ask
    verb: {tense: past, question: yes}
    with: [{relation: ccomp, side: after, is: statement, mark: yes}]
    without: [quotation_mark]
    mark: yes
  # A parser may take a reported question for a condition.
  - lemma: ask wonder
    verb: {tense: past}
    with: [{relation: advcl, side: after, with: [{word: if whether}], mark: yes}]
    mark: yes
  - word: know
    head: {lemma: want, verb: {tense: past}}
    with: [{relation: ccomp, is: statement, mark: yes}]
    mark: yes
  - {lemma: admit deny, verb: {tense: past}, with: [{relation: xcomp, tag: VBG, mark: yes}], mark: yes}
  - {lemma: say, verb: {tense: past, passive: no}, with: [marked_infinitive], without: [object], mark: yes}
  # Orders and requests
  - lemma: advise ask beg order remind tell warn
    verb: {tense: past present, modal: none}
    either:
      - with: [{relation: dobj dative nsubjpass}, marked_infinitive]
      - with: [{relation: ccomp, with: [subject, {is: to, mark: yes}]}]
    without: [quotation_mark]
    unless: [{tag: VB, without: [subject]}]
    mark: yes
examples:
  - The chef said that the soup was ready.
  - She asked where the key was.
  - He told us to sit down.
counterexamples:
  - The chef said hello.
  - The chef said, "The soup is ready."
  - He told us a joke.
  - Tell me what you see.
mistakes:
  - types: tense verb_form word_choice
    within: sentence
    at: {either: [reported, {relation: aux auxpass neg, head: reported}]}
  - types: tense verb_form agreement word_choice fragment
    removed: say says said saying
    within: any
    at: {lemma: tell}
  - types: tense verb_form agreement word_choice fragment
    removed: tell tells told telling
    within: any
    at: {lemma: say}
  - types: preposition word_choice
    removed: to
    within: any
    at: {lemma: tell ask, next: {tag: PRP PRP$ NNP DT}}
  - {types: word_choice, within: any, at: {word: if whether, head: {head: {lemma: ask wonder}}}}
  - types: tense verb_form agreement word_choice fragment preposition
    at: {is: to, head: {head: {lemma: tell ask order}}}
  - {types: word_order, within: any, at: {either: [indirect_question, {head: indirect_question}]}}
  - types: tense verb_form agreement word_choice fragment word_order
    removed: do does did
    within: any
    at: {either: [indirect_question, {head: indirect_question}]}
rule:
  en: >-
    We “say” something, but “tell” someone something, or “to” do it. A reported question keeps the order of a
    statement, and after a past verb the tense usually moves back. Like this: “She asked if I was cold.”
  es: >-
    Se usa «say» sin persona y «tell» con ella, y las órdenes llevan «to». La pregunta indirecta sigue el
    orden de una afirmación, y tras un verbo en pasado el tiempo suele retroceder. Por ejemplo: «She asked if
    I was cold.»
  pt: >-
    Usa-se “say” sem a pessoa e “tell” com ela, e as ordens levam “to”. A pergunta indireta segue a ordem de
    uma afirmação, e após um verbo no passado o tempo costuma recuar. Por exemplo: “She asked if I was cold.”
  fr: >-
    On emploie « say » sans la personne et « tell » avec elle, et les ordres prennent « to ». Une question
    indirecte garde l’ordre d’une affirmation, et après un verbe au passé le temps recule souvent. Exemple :
    « She asked if I was cold. »
  de: >-
    „Say“ steht ohne Person, „tell“ mit Person, und Aufforderungen haben „to“. Eine indirekte Frage ist wie
    ein Aussagesatz gebaut, und nach einem Verb in der Vergangenheit rückt die Zeit meist zurück. Zum
    Beispiel: „She asked if I was cold.“
  uk: >-
    Після «tell» називають особу, після «say» — ні, а накази передають із «to». Непряме запитання має порядок
    слів розповідного речення, а після дієслова в минулому час зазвичай зсувається назад. Наприклад: «She
    asked if I was cold.»
  zh: >-
    “Say”后不直接接人，“tell”后要接人，转述命令用“to”。间接问句用陈述句语序；转述动词是过去时，时态通常往过去推一步。例如：“She asked if I was cold.”
  ar: >-
    نذكر المخاطَب بعد «tell» لا بعد «say»، وننقل الأمر بـ «to». السؤال غير المباشر يأخذ ترتيب الجملة الخبرية،
    وبعد فعل ماضٍ يرجع الزمن عادةً خطوة إلى الوراء. مثال: «She asked if I was cold.‎»
contrast:
  - {text: The dog was eating the cake.}
  - text: The girl said that the dog was eating the cake.
    picture: A girl is surprised.
    says: {girl: A dog is eating a cake.}
practice:
  words:
    chore:
      - {word: wash, also: clean, objects: [car, bus, elephant, horse, cow, pig, dinosaur]}
      - {word: paint, also: paint, objects: [chair, door, boat]}
    cheeky: [monkey, bear, penguin, rabbit, panda, mouse, dinosaur, robot]
    prank:
      - {word: eat, objects: food}
      - {word: drive, objects: [car]}
      - {word: ride, objects: [bike, horse]}
      - {word: play, objects: [guitar, piano]}
  exercises:
    - slots: {who: person, beast: cheeky, verb: prank, what: verb.objects, wrong: big_animal}
      prompt:
        en: You heard this yesterday. Report what is in the bubble.
        es: Oíste esto ayer. Cuenta lo que decía el globo.
        pt: Você ouviu isto ontem. Conte o que o balão dizia.
        fr: Tu as entendu cela hier. Rapporte ce que disait la bulle.
        de: Das hast du gestern gehört. Berichte, was in der Blase gesagt wurde.
        uk: Це прозвучало вчора. Перекажи, що було сказано у хмаринці.
        zh: 这是你昨天听到的。转述气泡里的话。
        ar: سمعتَ هذا أمس. انقل ما قيل في الفقاعة.
      start: The {who} said
      picture: The {who} is surprised.
      says: {"{who}": "{beast:a} is {verb:ing} {what:a}."}
      answers:
        - The {who} said that {beast:a} was {verb:ing} the {what}.
        - The {who} said the {beast} had {verb:done} the {what}.
        - The {who} said that {who:he} had seen {beast:a} {verb:ing} {what:a}.
      cues: [say, that, "{beast}", be, "{verb}", "{what}"]
      fault: The {who} told that {beast:a} was {verb:ing} {what:a}.
      miss: The {who} said that {wrong:a} was {verb:ing} {what:a}.
    - slots: {who: person, other: person, deed: deed, wrong: [robot, monkey, bear]}
      prompt:
        en: You heard this yes-or-no question yesterday. Report it.
        es: Ayer oíste esta pregunta de sí o no. Cuéntala.
        pt: Ontem você ouviu esta pergunta de sim ou não. Relate-a.
        fr: Hier, tu as entendu cette question (oui ou non ?). Rapporte-la.
        de: Diese Ja-Nein-Frage hast du gestern gehört. Gib sie wieder.
        uk: Учора прозвучало це запитання (так чи ні?). Перекажи його.
        zh: 这是你昨天听到的一个是非问句。转述这个问题。
        ar: سمعتَ أمس هذا السؤال الذي جوابه نعم أو لا. انقله.
      start: The {who} asked
      picture: The {who} is puzzled.
      asks: {"{who}": "{other:a} is {deed:ing}."}
      answers: ["The {who} asked if the {other} was {deed:ing}.", "The {who} asked whether the {other} could {deed}."]
      cues: [ask, if, "{other}", "{deed:verb}", "{deed:last}"]
      fault: The {who} asked if was the {other} {deed:ing}.
      miss: The {who} asked if the {wrong} was {deed:ing}.
    - slots: {who: person, other: person, verb: chore, what: verb.objects, wrong: verb.objects}
      prompt:
        en: The bubble is an order from yesterday. Report it.
        es: Ayer se dio la orden del globo. Cuéntala.
        pt: Ontem foi dada a ordem do balão. Relate-a.
        fr: Hier, l’ordre de la bulle a été donné. Rapporte-le.
        de: Gestern gab es den Befehl in der Blase. Gib ihn wieder.
        uk: Учора пролунав наказ, що у хмаринці. Перекажи його.
        zh: 气泡里是昨天下的命令。转述这个命令。
        ar: صدر أمس الأمر الذي في الفقاعة. انقله.
      start: The {who} told the {other}
      picture: An angry {who} is next to a sad {other}.
      says: {"{who}": "The {other} is {verb:ing} {what:a}."}
      answers:
        - The {who} told the {other} to {verb} the {what}.
        - The {who} told the {other} to {verb.also} the {what}.
      cues: [tell, "{other}", "{verb}", "{what}"]
      fault: The {who} told the {other} {verb} the {what}.
      miss: The {who} told the {other} to {verb} the {wrong}.
