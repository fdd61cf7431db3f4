level: A1
order: 7
titles:
  en: Plural nouns
  es: El plural
  pt: O plural
  fr: Le pluriel des noms
  de: Die Mehrzahl
  uk: Множина іменників
  zh: 名词复数
  ar: جمع الأسماء
patterns:
  - {tag: NNS NNPS, unless: [{word: lots news maths physics chess}], mark: yes}
examples:
  - The thieves took two boxes.
  - Her feet are cold.
counterexamples:
  - The dog barks.
  - This is Ann's coat.
mistakes:
  - {types: number agreement word_choice}
  - {types: number, within: any, at: {either: [{tag: NN}, {word: this that these those}]}}
rule:
  en: >-
    For more than one, most nouns add -s or -es, and a few have their own form. One thing, or something we
    don’t count, takes no plural ending. Like this: “one cat, two cats, three children, some water”.
  es: >-
    Si hay más de uno, casi todos los sustantivos añaden -s o -es, y algunos tienen forma propia. Una sola
    cosa, o lo que no se cuenta, va en singular. Por ejemplo: «one cat, two cats, three children, some
    water».
  pt: >-
    Para mais de um, a maioria dos substantivos ganha -s ou -es, e alguns têm forma própria. Uma coisa só, ou
    o que não se conta, fica no singular. Por exemplo: “one cat, two cats, three children, some water”.
  fr: >-
    Au pluriel, la plupart des noms prennent -s ou -es, et quelques-uns ont une forme à part. Une seule
    chose, ou ce qui ne se compte pas, reste au singulier. Exemple : « one cat, two cats, three children,
    some water ».
  de: >-
    In der Mehrzahl bekommen die meisten Nomen -s oder -es, einige haben eine eigene Form. Ein einzelnes Ding
    und Unzählbares bleiben in der Einzahl. Zum Beispiel: „one cat, two cats, three children, some water“.
  uk: >-
    У множині більшість іменників мають -s або -es, а деякі — особливу форму. Один предмет і те, чого не
    рахують, лишаються в однині. Наприклад: «one cat, two cats, three children, some water».
  zh: >-
    不止一个时，大多数名词加 -s 或 -es，少数有特殊形式。只有一个或不可数时，不用复数。例如：“one cat, two cats, three children, some water”。
  ar: >-
    في الجمع نضيف s أو es إلى معظم الأسماء، ولبعضها صيغة خاصة. أما الشيء الواحد وما لا يُعدّ فيبقى مفردًا.
    مثال: «one cat, two cats, three children, some water».
contrast:
  - {text: The cat is chasing the mouse.}
  - {text: The cat is chasing the mice., picture: The cat is chasing three mice.}
practice:
  words:
    # Most have a plural that is more than an -s.
    creature: [mouse, fox, wolf, goose, butterfly, cat, duck, monkey, frog, rabbit, penguin]
    goods: [box, strawberry, tomato, potato, sandwich, watch, leaf, key, apple, banana, carrot, book, egg]
    people: [child, man, woman, baby, witch, princess, boy, girl]
  exercises:
    - slots: {what: creature goods people, count: number, wrong: number}
      prompt:
        en: Count them. How many, and of what?
        es: Cuéntalos. ¿Cuántos hay, y qué son?
        pt: Conte. Quantos há, e o que são?
        fr: Compte-les. Combien y en a-t-il, et de quoi ?
        de: Zähl sie. Wie viele sind es, und was?
        uk: Порахуй. Скільки їх і що це?
        zh: 数一数。有几个？是什么？
        ar: عُدَّها. كم عددها، وما هي؟
      start: I can see
      picture: There are {count} {what:plural}.
      answers: ["I can see {count} {what:plural}.", "There are {count} {what:plural}."]
      cues: [I can see, "{count}", "{what}"]
      fault: I can see {count} {what}.
      miss: I can see {wrong} {what:plural}.
    - slots: {who: person, what: [mouse, fox, wolf, goose, cat, duck, monkey, frog, rabbit, penguin], count: [two, three, four], wrong: number}
      prompt:
        en: So many pets! How many, and what are they?
        es: ¡Cuántas mascotas! ¿Cuántas hay y qué son?
        pt: Quantos bichos! Quantos há e o que são?
        fr: Que d’animaux ! Combien, et lesquels ?
        de: So viele Haustiere! Wie viele, und welche?
        uk: Скільки улюбленців! Скільки їх і хто це?
        zh: 好多宠物！有几只？是什么？
        ar: ما أكثر الحيوانات الأليفة! كم عددها وما هي؟
      start: The {who} has
      answers: ["The {who} has {count} {what:plural}.", "The {who} has got {count} {what:plural}."]
      cues: ["{who}", have, "{count}", "{what}"]
      fault: The {who} has {count} {what}.
      miss: The {who} has {wrong} {what:plural}.
    - slots: {what: goods, count: number, wrong: number, spot: [table, bed, sofa, desk]}
      prompt:
        en: Who left these here? Say how many, what and where.
        es: ¿Quién dejó esto aquí? Di cuántos, qué y dónde.
        pt: Quem deixou isto aqui? Diga quantos, o quê e onde.
        fr: Qui a laissé ça là ? Dis combien, quoi et où.
        de: Wer hat das hier liegen lassen? Sag, wie viele, was und wo.
        uk: Хто це тут залишив? Напиши, скільки, що і де.
        zh: 这是谁放的？说说有几个、是什么、在哪里。
        ar: من ترك هذه هنا؟ اذكر العدد والشيء والمكان.
      start: There are
      answers: ["There are {count} {what:plural} on the {spot}."]
      cues: [there are, "{count}", "{what}", "on", "{spot}"]
      fault: There are {count} {what} on the {spot}.
      miss: There are {wrong} {what:plural} on the {spot}.
