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
