level: A1
order: 6
titles:
  en: A, an and the
  es: A, an y the
  pt: A, an e the
  fr: A, an et the
  de: A, an und the
  uk: Артиклі a, an і the
  zh: 冠词 a、an 和 the
  ar: الأدوات a وan وthe
patterns:
  - {word: a an the, tag: DT, mark: yes}
examples:
  - An octopus opens the door.
  - She wants a bicycle.
counterexamples:
  - Our cats drink milk.
  - This dog is my friend.
mistakes:
  - {types: article word_choice}
  - {types: article, removed: a an the, within: any, at: {tag: NN NNS NNP NNPS JJ}}
rule:
  en: >-
    Use “a” or “an” for any one thing, and “the” when we know which. Most names, and plurals or uncounted
    things in general, take no article. Like this: “A cat drinks milk in the sun.”
  es: >-
    Usa «a» o «an» para una cosa cualquiera, y «the» si sabemos cuál. No llevan artículo casi ningún nombre
    propio, ni los plurales o incontables en general. Por ejemplo: «A cat drinks milk in the sun.»
  pt: >-
    Use “a” ou “an” para uma coisa qualquer, e “the” quando sabemos qual. A maioria dos nomes próprios e os
    plurais ou incontáveis em sentido geral ficam sem artigo. Por exemplo: “A cat drinks milk in the sun.”
  fr: >-
    Utilise « a » ou « an » pour une chose quelconque, et « the » quand on sait laquelle. Pas d’article
    devant la plupart des noms propres, ni devant un pluriel ou un indénombrable pris en général. Exemple :
    « A cat drinks milk in the sun. »
  de: >-
    „A“ oder „an“ steht für irgendein einzelnes Ding, „the“ für ein bestimmtes. Die meisten Namen und
    allgemein gemeinte Plurale oder unzählbare Dinge haben keinen Artikel. Zum Beispiel: „A cat drinks milk
    in the sun.“
  uk: >-
    Вживай «a» чи «an» для одного будь-якого предмета, а «the» — коли відомо, про який ідеться. Більшість
    власних назв, а також множина й незлічуване в загальному значенні артикля не мають. Наприклад: «A cat
    drinks milk in the sun.»
  zh: >-
    泛指一个用“a”或“an”，知道是哪一个时用“the”。大多数专有名词，以及泛指的复数和不可数名词，不加冠词。例如：“A cat drinks milk in the sun.”
  ar: >-
    نستخدم «a» أو «an» لشيء واحد غير محدد، و«the» لما نعرفه. ولا أداة مع معظم أسماء العلم، ولا مع الجمع وما
    لا يُعدّ إذا قصدنا العموم. مثال: «A cat drinks milk in the sun.‎»
contrast:
  - {text: The farmer has a chicken., background: farm}
  - {text: The farmer has chicken., picture: A farmer is holding a roast., background: kitchen}
practice:
  words:
    with_an: [apple, egg, orange, umbrella, ice cream]
    beast: [owl, elephant, octopus, alien, ant, eagle]
    orange: [orange]
  exercises:
    - slots: {who: person, colour: colour orange, what: colourful, wrong: [guitar, camera, key]}
      prompt:
        en: Look at the hands. What is in them?
        es: Mira las manos. ¿Qué hay en ellas?
        pt: Olhe as mãos. O que há nelas?
        fr: Regarde les mains. Que tiennent-elles ?
        de: Sieh dir die Hände an. Was ist darin?
        uk: Подивися на руки. Що в них?
        zh: 看看手上。拿着什么？
        ar: انظر إلى اليدين. ماذا فيهما؟
      start: The {who} has
      use: a / an
      picture: The {who} is holding {colour:a} {what}.
      answers: ["The {who} has {colour:a} {what}.", "The {who} has {what:a}.", "The {who} is holding {what:a}."]
      cues: ["{who}", have, "{colour}", "{what}"]
      fault: The {who} has {colour} {what}.
      miss: The {who} has {wrong:a}.
    - slots: {who: beast animal, what: with_an, wrong: [guitar, camera, key]}
      prompt:
        en: Name the animal and the thing.
        es: Nombra el animal y la cosa.
        pt: Diga qual é o animal e qual é a coisa.
        fr: Nomme l’animal et la chose.
        de: Nenne das Tier und das Ding.
        uk: Назви тварину й предмет.
        zh: 说出这只动物和这件东西。
        ar: سمِّ الحيوان والشيء.
      start: I can see
      use: a / an
      picture: There is {who:a} next to {what:a}.
      background: blank
      answers: ["I can see {who:a} and {what:a}.", "I can see {what:a} and {who:a}."]
      cues: [I can see, "{who}", and, "{what}"]
      fault: I can see {who:a} and a {what}.
      miss: I can see {who:a} and {wrong:a}.
    - slots: {who: [owl, elephant, octopus, alien, astronaut, ant, eagle], colour: colour, spot: furniture, wrong: small_animal}
      prompt:
        en: We have a visitor! Who is it, and where?
        es: ¡Tenemos visita! ¿Quién es y dónde está?
        pt: Temos visita! Quem é e onde está?
        fr: Nous avons de la visite ! Qui est-ce, et où ?
        de: Wir haben Besuch! Wer ist es, und wo?
        uk: У нас гість! Хто це і де він?
        zh: 来客人了！是谁？在哪里？
        ar: عندنا زائر! من هو وأين؟
      use: a / an / the
      answers: ["{who:a} is on the {colour} {spot}.", "There is {who:a} on the {spot}.", "{who:a} is standing on {spot:a}."]
      cues: ["{who}", be, "on", "{spot}"]
      fault: A {who} is on the {spot}.
      miss: "{wrong:a} is on the {spot}."
