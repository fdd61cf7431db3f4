level: A2
order: 7
titles:
  en: Quantifiers
  es: Expresiones de cantidad
  pt: Expressões de quantidade
  fr: Exprimer la quantité
  de: Mengenangaben
  uk: Слова на позначення кількості
  zh: 数量词
  ar: ألفاظ الكمية
patterns:
  - word: some any many much few fewer several plenty lots both all each none enough
    unless: [{relation: advmod}, {previous: {word: at}}, {head: time_word, word: all each}]
    mark: yes
  - {word: much many, previous: {word: how}, mark: yes}
  - {word: no every neither either, relation: det, unless: [{head: time_word, word: every}], mark: yes}
  - {word: lot couple bit most, next: {word: of}, mark: yes}
  - {word: most more less, relation: amod, mark: yes, next: {tag: NN NNS}}
  # "A little milk" is an amount, and "a little dog" is not.
  - word: little
    mark: yes
    either:
      - relation: dobj attr nsubj
      - head:
          lemma: >-
            bread butter cheese chocolate coffee cream english flour food help honey hope ice jam juice luck
            milk money oil paint patience pepper rain rice salt sand sleep snow soup space sugar tea time
            water work
examples:
  - There are a few crumbs on the plate.
  - We haven't got much sugar.
  - Add a little milk.
counterexamples:
  - A little dog barks.
  - The whale is much bigger.
mistakes:
  - {types: word_choice number agreement article pronoun}
  - types: word_choice number agreement article pronoun
    removed: much many few little less fewer some any no every all
  - types: preposition word_choice
    within: sentence
    at: {word: of, previous: {word: lot lots plenty couple}}
  - {types: preposition word_choice, removed: of, within: any, at: {word: most many much some few all}}
  - types: word_choice number agreement article pronoun
    removed: no nobody nothing nowhere none never
    within: any
    at: {word: any anybody anyone anything anywhere ever}
  - types: tense verb_form agreement word_choice fragment
    removed: not don't doesn't didn't
    within: any
    at: {verb: {negated: no}, with: [{word: nobody nothing nowhere never}]}
rule:
  en: >-
    An amount word must fit its noun: “many” and “few” if we count it, “much” and “little” if we don’t. Use
    “some” for yes, and “any” after “not”, since one negative is enough. Like this: “I have a lot of tea, but
    I don’t have any cups.”
  es: >-
    La cantidad depende del sustantivo: «many» y «few» si se cuenta, «much» y «little» si no. Usa «some» al
    afirmar y «any» tras «not», porque basta una negación. Por ejemplo: «I have a lot of tea, but I don’t
    have any cups.»
  pt: >-
    A quantidade depende do substantivo: “many” e “few” se dá para contar, “much” e “little” se não dá. Use
    “some” ao afirmar e “any” após “not”, pois basta uma negação. Por exemplo: “I have a lot of tea, but I
    don’t have any cups.”
  fr: >-
    Le mot de quantité dépend du nom : « many » et « few » s’il se compte, « much » et « little » sinon.
    Utilise « some » pour affirmer et « any » après « not », car une seule négation suffit. Exemple : « I
    have a lot of tea, but I don’t have any cups. »
  de: >-
    Das Mengenwort muss zum Nomen passen: „many“ und „few“ bei Zählbarem, sonst „much“ und „little“. Bejaht
    steht „some“, nach „not“ steht „any“, denn eine Verneinung genügt. Zum Beispiel: „I have a lot of tea,
    but I don’t have any cups.“
  uk: >-
    Слово кількості залежить від іменника: «many» і «few» — для злічуваних, «much» і «little» — для
    незлічуваних. У ствердженні вживай «some», а після «not» — «any», бо одного заперечення досить.
    Наприклад: «I have a lot of tea, but I don’t have any cups.»
  zh: >-
    数量词要和名词相配：可数用“many”、“few”，不可数用“much”、“little”。肯定句用“some”，“not”后用“any”，否定一次就够了。例如：“I have a lot of tea,
    but I don’t have any cups.”
  ar: >-
    كلمة الكمية تناسب الاسم: «many» و«few» لما يُعدّ، و«much» و«little» لما لا يُعدّ. نستخدم «some» في
    الإثبات و«any» بعد «not»، إذ يكفي نفي واحد. مثال: «I have a lot of tea, but I don’t have any cups.‎»
contrast:
  - {text: There are a few ducks in the kitchen., picture: Three ducks are in the kitchen.}
  - {text: There are a lot of ducks in the kitchen., picture: Ten ducks are in the kitchen.}
practice:
  words:
    amount:
      - {word: a few, count: three, wrong: a little, opposite: a lot of}
      - {word: a lot of, count: ten, wrong: much, opposite: a few}
    snack: [apple, banana, carrot, sandwich, strawberry]
    stuff: [cheese, bread, milk, rice, chocolate, money]
  exercises:
    - slots: {what: small_animal, amount: amount, place: place}
      prompt:
        en: >-
          What is here? Don’t count: use “a few” or “a lot of”.
        es: >-
          ¿Qué hay aquí? No cuentes: usa «a few» o «a lot of».
        pt: >-
          O que há aqui? Não conte: use “a few” ou “a lot of”.
        fr: >-
          Qu’y a-t-il ici ? Ne compte pas : utilise « a few » ou « a lot of ».
        de: >-
          Was gibt es hier? Zähl nicht: Nimm „a few“ oder „a lot of“.
        uk: >-
          Що тут є? Не рахуй: ужий «a few» або «a lot of».
        zh: 这里有什么？不用数，用“a few”或“a lot of”。
        ar: >-
          ماذا يوجد هنا؟ لا تعدّ: استخدم «a few» أو «a lot of».
      start: There
      background: "{place}"
      picture: There are {amount.count} {what:plural}.
      answers: ["There are {amount} {what:plural} {place.at}.", "There are {amount} {what:plural}."]
      cues: ["{what}", "{place}"]
      fault: There are {amount.wrong} {what:plural} {place.at}.
      miss: There are {amount.opposite} {what:plural} {place.at}.
    - slots: {who: person, what: small_animal, other: small_animal}
      prompt: &too
        en: What is the problem? Use “too much” or “too many”.
        es: ¿Cuál es el problema? Usa «too much» o «too many».
        pt: Qual é o problema? Use “too much” ou “too many”.
        fr: Quel est le problème ? Utilise « too much » ou « too many ».
        de: Was ist das Problem? Nimm „too much“ oder „too many“.
        uk: У чому проблема? Ужий «too much» або «too many».
        zh: 有什么问题？用“too much”或“too many”。
        ar: ما المشكلة؟ استخدم «too much» أو «too many».
      start: The {who} has
      picture: There is a tired {who}. There are ten {what:plural}.
      answers: ["The {who} has too many {what:plural}.", "The {who} has got too many {what:plural}."]
      cues: ["{who}", have, "{what}"]
      fault: The {who} has too much {what:plural}.
      miss: The {who} has too many {other:plural}.
    - slots: {who: person small_animal, what: stuff, other: stuff}
      prompt: *too
      start: The {who} has
      picture: A surprised {who} is next to the huge {what}.
      answers: ["The {who} has too much {what}.", "The {who} has got too much {what}."]
      cues: ["{who}", have, "{what}"]
      fault: The {who} has too many {what}.
      miss: The {who} has too much {other}.
    - slots: {who: person animal, what: snack, other: snack}
      prompt:
        en: The bubble shows what is missing. Why so sad? Use “some” or “any”.
        es: El globo muestra lo que falta. ¿Por qué tanta tristeza? Usa «some» o «any».
        pt: O balão mostra o que falta. Por que tanta tristeza? Use “some” ou “any”.
        fr: La bulle montre ce qui manque. Pourquoi cette tristesse ? Utilise « some » ou « any ».
        de: Die Blase zeigt, was fehlt. Warum so traurig? Nimm „some“ oder „any“.
        uk: У хмаринці — те, чого бракує. Звідки такий смуток? Ужий «some» або «any».
        zh: 气泡里是缺少的东西。为什么这么难过？用“some”或“any”。
        ar: تُظهر الفقاعة ما ينقص. لماذا الحزن؟ استخدم «some» أو «any».
      start: The {who} doesn't have
      picture: A sad {who} is next to a plate.
      thinks: {"{who}": "There are three {what:plural}."}
      answers: ["The {who} doesn't have any {what:plural}."]
      cues: ["{who}", not, have, "{what}"]
      fault: The {who} doesn't have no {what:plural}.
      miss: The {who} doesn't have any {other:plural}.
