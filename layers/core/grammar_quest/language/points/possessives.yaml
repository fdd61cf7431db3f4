level: A1
order: 9
titles:
  en: Possessives
  es: Posesivos
  pt: Possessivos
  fr: La possession
  de: Besitz ausdrücken
  uk: Присвійні форми
  zh: 所有格
  ar: صيغ الملكية
patterns:
  - {tag: PRP$ WP$ POS, mark: yes}
  - {word: mine yours his hers ours theirs, unless: [{word: mine, with: [{relation: det}]}], mark: yes}
examples:
  - The dog has Grandma's slipper.
  - Their rocket is red.
  - The hat is mine.
counterexamples:
  - The dog's sleeping.
  - I can see her.
mistakes:
  - {types: pronoun punctuation word_choice agreement number}
  - {types: number, at: {tag: POS}}
  - {types: spelling, removed: it's you're they're there who's}
  - {types: article word_choice, removed: a an the, at: {tag: PRP$}}
rule:
  en: >-
    To show the owner, add ’s to a noun (only ’ after a plural -s), or use my, his, her, its, their, with no
    article. With no noun after it, say mine, hers, theirs. Like this: “Ann’s hat is on her bed.”
  es: >-
    Para indicar el dueño, añade ’s al nombre (solo ’ tras un plural en -s) o usa my, his, her, its, their,
    sin artículo. Si no sigue un sustantivo, di mine, hers, theirs. Por ejemplo: «Ann’s hat is on her bed.»
  pt: >-
    Para indicar o dono, acrescente ’s ao nome (só ’ após plural em -s) ou use my, his, her, its, their, sem
    artigo. Sem substantivo depois, diga mine, hers, theirs. Por exemplo: “Ann’s hat is on her bed.”
  fr: >-
    Pour indiquer le possesseur, ajoute ’s à son nom (juste ’ après un pluriel en -s) ou utilise my, his,
    her, its, their, sans article. Sans nom derrière, dis mine, hers, theirs. Exemple : « Ann’s hat is on her
    bed. »
  de: >-
    Den Besitzer zeigst du mit ’s am Nomen (nach Plural-s nur ’) oder mit my, his, her, its, their ohne
    Artikel. Folgt kein Nomen, heißt es mine, hers, theirs. Zum Beispiel: „Ann’s hat is on her bed.“
  uk: >-
    Щоб назвати власника, додай до іменника ’s (після -s множини — лише ’) або вживай my, his, her, its,
    their без артикля. Якщо далі немає іменника, кажи mine, hers, theirs. Наприклад: «Ann’s hat is on her
    bed.»
  zh: >-
    表示是谁的，在名词后加 ’s（复数 -s 后只加 ’），或用 my、his、her、its、their，前面不加冠词。后面没有名词时用 mine、hers、theirs。例如：“Ann’s hat is on
    her bed.”
  ar: >-
    لبيان المالك نضيف الفاصلة العليا وs إلى اسمه (والفاصلة وحدها بعد s الجمع)، أو نستخدم my وhis وher وits
    وtheir بلا أداة. وإن لم يأتِ اسم بعدها نقول mine وhers وtheirs. مثال: «Ann’s hat is on her bed.‎»
contrast:
  - {text: This is the king's balloon., picture: A king is holding a balloon. A queen is sad.}
  - {text: This is the queen's balloon., picture: A king is sad. A queen is holding a balloon.}
practice:
  exercises:
    - slots: {who: person, other: [king, queen, clown, cowboy, farmer, witch, pirate, doctor], what: thing}
      prompt:
        en: Only one of them owns the thing. Whose is it?
        es: El objeto es solo de uno de los dos. ¿De quién es?
        pt: O objeto é só de um dos dois. De quem é?
        fr: L’objet n’est qu’à l’un des deux. À qui est-il ?
        de: Das Ding gehört nur einem von beiden. Wem?
        uk: Ця річ належить лише комусь одному. Чия вона?
        zh: 这件东西只属于其中一个人。它是谁的？
        ar: هذا الشيء لأحدهما فقط. لمن هو؟
      start: It is
      picture: The {who} is holding {what:a}. There is {other:a}.
      answers: ["It is the {who}'s {what}.", "It is the {who}'s.", "The {what} is the {who}'s."]
      cues: [it is, "{who}", "{what}"]
      fault: It is the {who}s {what}.
      miss: It is the {other}'s {what}.
    - slots: {who: person, verb: [{word: wash, objects: [car, bus, horse, pig, elephant]}, {word: ride, objects: [bike, horse, camel, elephant]}, {word: eat, objects: food}], what: verb.objects, other: stranger}
      prompt:
        en: What is happening? Show who the owner is.
        es: ¿Qué está pasando? Indica de quién es.
        pt: O que está acontecendo? Mostre de quem é.
        fr: Que se passe-t-il ? Montre à qui ça appartient.
        de: Was passiert gerade? Zeig, wem es gehört.
        uk: Що відбувається? Покажи, чиє це.
        zh: 正在发生什么？说明东西是谁的。
        ar: ماذا يحدث؟ بيّن من المالك.
      start: The {who}
      use: his / her / their
      picture: The {who} is {verb:ing} {what:a}.
      answers: ["The {who} is {verb:ing} {who:his} {what}."]
      cues: ["{who}", be, "{verb}", "{what}"]
      fault: The {who} is {verb:ing} {who:he} {what}.
      miss: The {other} is {verb:ing} {other:his} {what}.
    - slots: {who: person, what: colourful, colour: colour, wrong: colour}
      prompt:
        en: Say whose thing it is, and what colour it is.
        es: Di de quién es el objeto y de qué color es.
        pt: Diga de quem é o objeto e de que cor ele é.
        fr: Dis à qui est l’objet, et de quelle couleur il est.
        de: Sag, wem das Ding gehört und welche Farbe es hat.
        uk: Напиши, чия це річ і якого вона кольору.
        zh: 说说这是谁的东西，是什么颜色的。
        ar: اذكر لمن هذا الشيء وما لونه.
      start: The {who}
      use: "'s"
      picture: The {who} is holding {colour:a} {what}.
      answers: ["The {who}'s {what} is {colour}."]
      cues: ["{who}", "{what}", be, "{colour}"]
      fault: The {who}s {what} is {colour}.
      miss: The {who}'s {what} is {wrong}.
