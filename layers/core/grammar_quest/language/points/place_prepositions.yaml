level: A1
order: 10
titles:
  en: Prepositions of place
  es: Preposiciones de lugar
  pt: Preposições de lugar
  fr: Les prépositions de lieu
  de: Präpositionen des Ortes
  uk: Прийменники місця
  zh: 方位介词
  ar: حروف جر المكان
patterns:
  - word: above behind below beneath beside between in inside near opposite outside under underneath among
    is: of_place
    unless: [{head: {word: interested believe believes dressed}}]
    mark: yes
  - word: on at against
    is: of_place
    unless:
      - head: {tag: JJ, word: good bad angry keen}
      - {word: at, head: {lemma: look laugh smile shout stare point wave bark throw glance aim}}
      - {word: on, head: {lemma: depend rely concentrate}}
    mark: yes
  - {word: over around round across along, is: of_place, unless: [{head: motion_verb}], mark: yes}
  - word: by
    relation: prep
    is: of_place
    with: [{relation: pobj, with: [{relation: det poss}]}]
    mark: yes
  - {word: across, mark: yes, next: {word: from, mark: yes}}
  - {word: next close, mark: yes, next: {word: to, is: of_place, mark: yes}}
  - {word: to, with: [{relation: pobj, word: left right, mark: yes}], mark: yes}
examples:
  - The key is under the teapot.
  - A mouse sits next to the jar.
  - The bench is in front of the tree.
counterexamples:
  - We get up at seven.
  - She looks at the map.
  - The cake was eaten by the dog.
mistakes:
  - {types: preposition word_choice, at: free_preposition}
  - {types: preposition word_choice, within: sentence, at: {word: of, previous: {word: front top}}}
  - {types: preposition word_choice, removed: of to from at in on, at: {is: free_preposition, tag: IN}}
rule:
  en: >-
    Each place has its preposition: “in” for inside, “on” for a surface, “at” for a spot. Some are one word,
    like “under”, and some are more, like “next to”. Like this: “The cat is behind the door.”
  es: >-
    Cada lugar tiene su preposición: «in» para dentro, «on» para una superficie, «at» para un punto. Unas son
    una palabra, como «under», y otras varias, como «next to». Por ejemplo: «The cat is behind the door.»
  pt: >-
    Cada lugar tem sua preposição: “in” para dentro, “on” para uma superfície, “at” para um ponto. Umas têm
    uma palavra, como “under”, e outras mais, como “next to”. Por exemplo: “The cat is behind the door.”
  fr: >-
    Chaque lieu a sa préposition : « in » pour l’intérieur, « on » pour une surface, « at » pour un point.
    Certaines font un mot, comme « under », d’autres plusieurs, comme « next to ». Exemple : « The cat is
    behind the door. »
  de: >-
    Jeder Ort hat seine Präposition: „in“ für drinnen, „on“ für eine Fläche, „at“ für eine Stelle. Manche
    sind ein Wort, wie „under“, andere mehrere, wie „next to“. Zum Beispiel: „The cat is behind the door.“
  uk: >-
    Кожне місце має свій прийменник: «in» — усередині, «on» — на поверхні, «at» — у певній точці. Одні
    складаються з одного слова, як «under», інші — з кількох, як «next to». Наприклад: «The cat is behind the
    door.»
  zh: >-
    不同的位置用不同的介词：在里面用“in”，在表面用“on”，在某个地点用“at”。有的是一个词，如“under”；有的是词组，如“next to”。例如：“The cat is behind the
    door.”
  ar: >-
    لكل مكان حرف جر: «in» للداخل، و«on» للسطح، و«at» لنقطة محددة. بعضها كلمة واحدة مثل «under»، وبعضها أكثر
    مثل «next to». مثال: «The cat is behind the door.‎»
contrast:
  - {text: The cat is on the table.}
  - {text: The cat is under the table.}
practice:
  words:
    low_thing: [ball, book, key, camera, drum, cake, apple, banana, hat]
    # Behind a box, an animal seems to be in it.
    around:
      - {word: in, spots: [box, basket, bath, boat, bucket]}
      - {word: behind, spots: [tree, sofa, rock, fence]}
      - {word: next to, spots: [box, basket, bath, tree, sofa]}
      - {word: in front of, spots: [car, bus, sofa, tent]}
  exercises:
    - slots: {who: small_animal low_thing, at: ["on", under], wrong: ["on", under], spot: [table, desk, bench]}
      prompt: &where
        en: Where is it?
        es: ¿Dónde está?
        pt: Onde está?
        fr: Où est-ce ?
        de: Wo ist es?
        uk: Де це?
        zh: 它在哪里？
        ar: أين هو؟
      start: The {who}
      answers: ["The {who} is {at} the {spot}.", "It is {at} {spot:a}."]
      cues: ["{who}", be, "{spot}", "on?", "under?"]
      fault: The {who} is {at} of the {spot}.
      miss: The {who} is {wrong} the {spot}.
    - slots: {who: small_animal, at: around, spot: at.spots, wrong: [in, under]}
      prompt: *where
      start: The {who}
      answers: ["The {who} is {at} the {spot}.", "It is {at} {spot:a}."]
      cues: ["{who}", be, "{spot}", "in?", "behind?", "next to?", "in front of?"]
      fault: The {who} is next the {spot}.
      miss: The {who} is {wrong} the {spot}.
    - slots: {who: small_animal, left: [tree, car, box, chair, bike], right: [tree, car, box, chair, bike]}
      prompt:
        en: Where is it? Name both things.
        es: ¿Dónde está? Nombra las dos cosas.
        pt: Onde está? Cite as duas coisas.
        fr: Où est-ce ? Nomme les deux choses.
        de: Wo ist es? Nenne beide Dinge.
        uk: Де це? Назви обидва предмети.
        zh: 它在哪里？说出两边的东西。
        ar: أين هو؟ اذكر الشيئين.
      start: The {who}
      answers: ["The {who} is between the {left} and the {right}.", "It is between {right:a} and {left:a}."]
      cues: ["{who}", be, between, "{left}", "{right}"]
      fault: The {who} is between of the {left} and the {right}.
      miss: The {who} is under the {left}.
