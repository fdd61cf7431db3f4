level: A2
order: 11
titles:
  en: The order of adjectives
  es: El orden de los adjetivos
  pt: A ordem dos adjetivos
  fr: L’ordre des adjectifs
  de: Die Reihenfolge der Adjektive
  uk: Порядок прикметників
  zh: 形容词的顺序
  ar: ترتيب الصفات
patterns:
  - relation: amod
    is: quality
    mark: yes
    either: [{next: second_quality}, {next: {tag: ",", next: second_quality}}]
examples:
  - She rides a big blue bicycle.
  - He opens an old leather suitcase.
counterexamples:
  - The bicycle is big and blue.
  - There are many old books.
  - She rides a very big bicycle.
mistakes:
  - types: word_order
    within: any
    at: {either: [{is: quality, side: before}, {tag: NN NNS, previous: quality}, {tag: CD, next: quality}]}
  - {types: word_order, at: material}
rule:
  en: >-
    Adjectives go before their noun and after any number. The order is opinion, size, age, shape, colour,
    origin, material. Like this: “two big green doors”.
  es: >-
    Los adjetivos van antes del sustantivo y después del número. El orden es opinión, tamaño, edad, forma,
    color, origen y material. Por ejemplo: «two big green doors».
  pt: >-
    Os adjetivos vêm antes do substantivo e depois do número. A ordem é opinião, tamanho, idade, forma, cor,
    origem e material. Por exemplo: “two big green doors”.
  fr: >-
    Les adjectifs se placent avant le nom et après le nombre. L’ordre est opinion, taille, âge, forme,
    couleur, origine, matière. Exemple : « two big green doors ».
  de: >-
    Adjektive stehen vor ihrem Nomen und nach der Zahl. Die Reihenfolge ist Meinung, Größe, Alter, Form,
    Farbe, Herkunft, Material. Zum Beispiel: „two big green doors“.
  uk: >-
    Прикметники стоять перед іменником і після числівника. Порядок такий: оцінка, розмір, вік, форма, колір,
    походження, матеріал. Наприклад: «two big green doors».
  zh: >-
    形容词放在名词前、数词后。顺序是评价、大小、新旧、形状、颜色、来源、材料。例如：“two big green doors”。
  ar: >-
    تأتي الصفات قبل الاسم وبعد العدد. وترتيبها هو الرأي ثم الحجم فالعمر فالشكل فاللون فالأصل فالمادة. مثال:
    «two big green doors».
contrast:
  - text: The king has a big book and a red book.
    picture: There is a king, a huge blue book and a red book.
  - {text: The king has a big red book., picture: There is a king and a huge red book.}
practice:
  words:
    belonging: [book, bag, balloon, cup, hat, key]
  exercises:
    - slots: {who: person, colour: colour, wrong: colour, what: belonging}
      prompt:
        en: What has the {who} got? Give its colour and its size.
        es: ¿Qué tiene? Di su color y su tamaño.
        pt: O que tem? Diga a cor e o tamanho.
        fr: Quel est cet objet ? Donne sa couleur et sa taille.
        de: Was ist das für ein Ding? Nenne seine Farbe und seine Größe.
        uk: Що це за річ? Назви її колір і розмір.
        zh: 这是什么东西？说出它的颜色和大小。
        ar: ما هذا الشيء؟ اذكر لونه وحجمه.
      start: The {who} has
      picture: The {who} is next to a huge {colour} {what}.
      answers: ["The {who} has a big {colour} {what}."]
      cues: ["{what}", "{colour}", big]
      fault: The {who} has a {colour} big {what}.
      miss: The {who} has a big {wrong} {what}.
    - slots:
        who: person
        count: [two, three]
        colour: colour
        wrong: colour
        what: [elephant, horse, giraffe, dinosaur, bear]
      prompt:
        en: What animals are with the {who}? Give their colour, their size and their number.
        es: ¿Qué animales hay? Di su color, su tamaño y cuántos son.
        pt: Que animais há aqui? Diga a cor, o tamanho e quantos são.
        fr: Quels animaux y a-t-il ? Donne leur couleur, leur taille et leur nombre.
        de: Welche Tiere sind da? Nenne ihre Farbe, ihre Größe und ihre Anzahl.
        uk: Які тут тварини? Назви їхній колір, розмір і кількість.
        zh: 这里有什么动物？说出它们的颜色、大小和数量。
        ar: ما الحيوانات هنا؟ اذكر لونها وحجمها وعددها.
      start: The {who} has
      background: living room
      picture: The {who} is next to {count} small {colour} {what:plural}.
      answers: ["The {who} has {count} small {colour} {what:plural}."]
      cues: ["{what:plural}", "{colour}", small, "{count}"]
      fault: The {who} has {count} {colour} small {what:plural}.
      miss: The {who} has {count} small {wrong} {what:plural}.
    - slots: {who: person, colour: colour, wrong: colour, what: [pig, turtle, fox, sheep]}
      prompt:
        en: What is the {who} riding? Give its colour and its size.
        es: ¿Qué animal monta? Di su color y su tamaño.
        pt: Que animal está montando? Diga a cor e o tamanho.
        fr: Quelle est sa monture ? Donne sa couleur et sa taille.
        de: Was ist das für ein Reittier? Nenne seine Farbe und seine Größe.
        uk: На кому їдуть верхи? Назви колір і розмір.
        zh: 骑的是什么？说出它的颜色和大小。
        ar: ما الحيوان المركوب؟ اذكر لونه وحجمه.
      start: The {who} is riding
      picture: The {who} is riding a huge {colour} {what}.
      answers: ["The {who} is riding a big {colour} {what}."]
      cues: ["{what}", "{colour}", big]
      fault: The {who} is riding a {colour} big {what}.
      miss: The {who} is riding a big {wrong} {what}.
