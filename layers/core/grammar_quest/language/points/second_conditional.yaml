level: B1
order: 1
titles:
  en: Second conditional
  es: Segundo condicional
  pt: Segunda condicional
  fr: Le deuxième conditionnel
  de: Bedingungssätze, Typ 2
  uk: Умовні речення другого типу
  zh: 第二条件句
  ar: الحالة الشرطية الثانية
patterns:
  - is: condition
    verb: {perfect: no}
    either: [{verb: {tense: past}}, {verb: {modal: could}}, {word: were}]
    head: {is: unreal_result, verb: {perfect: no}, mark: yes}
    mark: yes
  # Many verbs look the same in the past, so with `would` the tag is not trusted.
  - is: condition
    verb: {modal: none, perfect: no}
    either: [same_in_the_past]
    head: {verb: {modal: would, perfect: no}, mark: yes}
    mark: yes
examples:
  - If I had a rocket, I would visit the moon.
  - She could see more if she were taller.
counterexamples:
  - If I have time, I will visit you.
  - If I had seen it, I would have told you.
  - She asked if I had a pen.
mistakes:
  - {types: tense verb_form agreement word_choice fragment}
  - {types: tense verb_form agreement word_choice fragment, at: {lemma: be}}
  - {types: tense verb_form agreement word_choice fragment preposition, removed: will would to}
rule:
  en: >-
    To imagine what is not true now, use the past after “if” (“were” suits every subject). The result takes
    “would” or “could” and a plain verb. Like this: “If I had wings, I would fly.”
  es: >-
    Para imaginar algo que ahora no es real, usa el pasado tras «if» («were» vale para todas las personas).
    El resultado lleva «would» o «could» y el verbo en forma básica. Por ejemplo: «If I had wings, I would
    fly.»
  pt: >-
    Para imaginar algo que não é real agora, use o passado depois de “if” (“were” serve para todas as
    pessoas). O resultado leva “would” ou “could” e o verbo na forma básica. Por exemplo: “If I had wings, I
    would fly.”
  fr: >-
    Pour imaginer ce qui n’est pas vrai maintenant, utilise le prétérit après « if » (« were » va à toutes
    les personnes). Le résultat prend « would » ou « could » et la base verbale. Exemple : « If I had wings,
    I would fly. »
  de: >-
    Stellst du dir etwas vor, das jetzt nicht stimmt, steht nach „if“ die Vergangenheit („were“ passt zu
    allen Personen). Die Folge hat „would“ oder „could“ und die Grundform. Zum Beispiel: „If I had wings, I
    would fly.“
  uk: >-
    Коли уявляєш те, чого зараз немає, після «if» вживай минулий час («were» пасує до всіх осіб). У наслідку
    — «would» чи «could» і початкова форма дієслова. Наприклад: «If I had wings, I would fly.»
  zh: >-
    假设与现在不符的情况，“if”后用过去时（任何主语都可用“were”）。结果部分用“would”或“could”加动词原形。例如：“If I had wings, I would fly.”
  ar: >-
    لتخيّل ما ليس حقيقيًا الآن نستخدم الماضي بعد «if» (وتصلح «were» لكل فاعل). وفي النتيجة «would» أو «could»
    وفعل مجرد. مثال: «If I had wings, I would fly.‎»
contrast:
  - {text: "When the girl has time, she rides an elephant.", picture: A girl is riding an elephant.}
  - text: If the girl had time, she would ride an elephant.
    picture: A sad girl is writing.
    thinks: {girl: A girl is riding an elephant.}
practice:
  words:
    cheeky: [monkey, bear, penguin, rabbit, panda, mouse, dinosaur, robot]
    prank:
      - {word: eat, objects: food}
      - {word: drive, objects: [car]}
      - {word: ride, objects: [bike, horse]}
      - {word: play, objects: [guitar, piano]}
    pastime: [ride a bike, ride a horse, ride an elephant, ride a camel, ride a dinosaur, play the guitar, play the piano,
      play tennis, fly a kite, drive a car, drive a tractor, climb a tree]
    fact:
      - {word: "The {who} isn't brave.", if: were brave, wrong: is brave}
      - {word: "The {who} isn't on holiday.", if: were on holiday, wrong: is on holiday}
      - {word: "The {who} doesn't have time.", if: had time, wrong: would have time}
      - {word: "The {who} doesn't feel well.", if: felt well, wrong: would feel well}
  exercises:
    - slots: {who: person, fact: fact, deed: pastime, wrong: pastime}
      prompt:
        en: “{fact}” But imagine! The bubble shows what would happen.
        es: «{fact}» ¡Pero imagina! El globo muestra lo que pasaría.
        pt: “{fact}” Mas imagine! O balão mostra o que aconteceria.
        fr: « {fact} » Mais imagine ! La bulle montre ce qui se passerait.
        de: „{fact}“ Aber stell es dir anders vor! Die Blase zeigt, was dann wäre.
        uk: «{fact}» Але уяви! У хмаринці — те, що було б.
        zh: “{fact}”不过想象一下！气泡里是假如不是这样会发生的事。
        ar: «{fact}‎» لكن تخيّل! تُظهر الفقاعة ما كان سيحدث.
      start: If the {who}
      picture: The {who} is sad.
      thinks: {"{who}": "The {who} is {deed:ing}."}
      answers: ["If the {who} {fact.if}, {who:he} would {deed}.", "If the {who} {fact.if}, {who:he} could {deed}."]
      cues: [if, "{who}", would, "{deed:verb}", "{deed:last}"]
      fault: If the {who} {fact.wrong}, {who:he} would {deed}.
      miss: If the {who} {fact.if}, {who:he} would {wrong}.
    - slots: {who: person, beast: cheeky, verb: prank, what: verb.objects, wrong: big_animal}
      prompt:
        en: The bubble is only a silly worry. What would be so terrible?
        es: El globo es solo un miedo tonto. ¿Qué daría tanto miedo?
        pt: O balão é só um medo bobo. O que daria tanto medo?
        fr: La bulle n’est qu’une peur idiote. Qu’est-ce qui ferait si peur ?
        de: Die Blase ist nur eine alberne Sorge. Was wäre so schlimm?
        uk: У хмаринці — лише безглуздий страх. Що б так налякало?
        zh: 气泡里只是瞎担心的事。发生什么会这么吓人？
        ar: الفقاعة مجرد قلق سخيف. ما الذي سيكون مخيفًا لو حدث؟
      start: The {who} would scream if
      picture: The {who} is scared.
      thinks: {"{who}": "{beast:a} is {verb:ing} {what:a}."}
      answers:
        - The {who} would scream if {beast:a} {verb:past} {who:his} {what}.
        - The {who} would scream if {who:he} saw {beast:a} {verb:ing} {what:a}.
      cues: [would, if, "{beast}", "{verb}", "{what}"]
      fault: The {who} would scream if {beast:a} would {verb} {who:his} {what}.
      miss: The {who} would scream if {wrong:a} {verb:past} {who:his} {what}.
