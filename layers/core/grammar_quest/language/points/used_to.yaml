level: B1
order: 7
titles:
  en: Used to
  es: "Hábitos pasados: used to"
  pt: "Hábitos do passado: used to"
  fr: "Les habitudes passées : used to"
  de: "Frühere Gewohnheiten: used to"
  uk: "Колишні звички: used to"
  zh: 用 used to 表示过去的习惯
  ar: عادات الماضي مع used to
patterns:
  - {lemma: use, is: used_to, verb: {}, next: {word: to, mark: yes}, mark: yes}
examples:
  - Grandma used to fly planes.
  - Did he use to have a beard?
counterexamples:
  - She is used to flying.
  - This key is used to open the chest.
  - He used a spoon to dig.
mistakes:
  - {types: tense verb_form agreement word_choice fragment preposition}
  - types: tense verb_form agreement word_choice fragment
    within: sentence
    at: {tag: VB, relation: xcomp, head: used_to}
  - {types: tense verb_form agreement word_choice fragment, removed: am is are was were}
rule:
  en: >-
    For what was once true and no longer is, put “used to” before a plain verb, with no “be”. After “did” it
    becomes “use to”. Like this: “I used to live here.”
  es: >-
    Para lo que antes era así y ya no, pon «used to» ante el verbo en forma básica, sin «be». Tras «did» se
    escribe «use to». Por ejemplo: «I used to live here.»
  pt: >-
    Para o que era assim antes e não é mais, ponha “used to” antes do verbo na forma básica, sem “be”. Depois
    de “did”, vira “use to”. Por exemplo: “I used to live here.”
  fr: >-
    Pour ce qui était vrai avant et ne l’est plus, mets « used to » devant la base verbale, sans « be ».
    Après « did », il devient « use to ». Exemple : « I used to live here. »
  de: >-
    Für das, was früher so war und heute nicht mehr, steht „used to“ vor der Grundform, ohne „be“. Nach „did“
    heißt es „use to“. Zum Beispiel: „I used to live here.“
  uk: >-
    Про те, що було колись, а тепер ні, кажи «used to» і початкову форму дієслова, без «be». Після «did» пиши
    «use to». Наприклад: «I used to live here.»
  zh: >-
    表示过去如此、现在不再如此，用“used to”加动词原形，前面不加“be”。在“did”后要写“use to”。例如：“I used to live here.”
  ar: >-
    لما كان في الماضي ولم يعد كذلك نضع «used to» قبل فعل مجرد، بلا «be». وبعد «did» تصبح «use to». مثال: «I
    used to live here.‎»
contrast:
  - {text: The king rides an elephant.}
  - {text: The king used to ride an elephant., picture: A king is riding a bike., earlier: [A king is riding an elephant.]}
practice:
  words:
    odd_pet: [panda, dragon, hippo, kangaroo, snake, unicorn, gorilla, camel, sheep]
    steed: [donkey, dragon, unicorn, giraffe, tiger]
    hobby:
      - {word: play the guitar, once: play the guitar}
      - {word: play the piano, once: play the piano}
      - {word: play the trumpet, once: play the trumpet}
      - {word: play tennis, once: play tennis}
      - {word: fly kites, once: fly a kite}
      - {word: climb trees, once: climb a tree}
      - {word: paint pictures, once: paint a picture}
      - {word: read books, once: read a book}
      - {word: wash cars, once: wash a car}
      - {word: wash elephants, once: wash an elephant}
      - {word: chase chickens, once: chase a chicken}
      - {word: chase rabbits, once: chase a rabbit}
  exercises:
    - slots: {who: person, deed: hobby, wrong: [swim, ride a horse]}
      prompt:
        en: The small picture shows a habit of long ago. It is over now. What was it?
        es: El dibujo pequeño muestra una costumbre de hace años, que ya se acabó. ¿Cuál era?
        pt: A imagem pequena mostra um hábito de anos atrás, que já acabou. Qual era?
        fr: La petite image montre une habitude d’autrefois. C’est fini. Laquelle ?
        de: Das kleine Bild zeigt eine Gewohnheit von früher. Damit ist Schluss. Welche war es?
        uk: На малому малюнку — давня звичка, якої вже немає. Яка саме?
        zh: 小图是很久以前的习惯，现在已经没有了。是什么习惯？
        ar: تُظهر الصورة الصغيرة عادة قديمة انتهت الآن. ما هي؟
      start: The {who}
      use: used to
      picture: A tired {who} is sitting on a bench.
      earlier: ["The {who} is {deed.once:ing}."]
      answers: ["The {who} used to {deed}.", "The {who} used to {deed.once}."]
      cues: ["{who}", used to, "{deed:verb}", "{deed:last}"]
      fault: The {who} used to {deed:ing}.
      miss: The {who} used to {wrong}.
    - slots: {who: person, pet: big_animal odd_pet, now: small_animal}
      prompt:
        en: The small picture was years ago. What pet did this person have then?
        es: El dibujo pequeño es de hace años. ¿Qué mascota tenía entonces y ya no?
        pt: A imagem pequena é de anos atrás. Que bicho de estimação havia, e não há mais?
        fr: La petite image date d’il y a des années. Quel animal y avait-il alors, mais plus maintenant ?
        de: Das kleine Bild ist Jahre her. Welches Haustier gab es damals, heute aber nicht mehr?
        uk: На малому малюнку — багато років тому. Який улюбленець був тоді, а тепер його немає?
        zh: 小图是多年以前。那时养过什么宠物，现在不养了？
        ar: الصورة الصغيرة قبل سنوات. ما الحيوان الأليف الذي كان موجودًا ولم يعد كذلك؟
      start: The {who}
      use: used to
      picture: The {who} has {now:a}.
      earlier: ["The {who} has {pet:a}."]
      answers: ["The {who} used to have {pet:a}.", "The {who} used to have a pet {pet}."]
      cues: ["{who}", used to, have, "{pet}"]
      fault: The {who} use to have {pet:a}.
      miss: The {who} used to have {now:a}.
    - slots: {who: person, then: mount steed, now: [ride a bike, drive a car]}
      prompt:
        en: The small picture was years ago. How did this person get around then?
        es: El dibujo pequeño es de hace años. ¿Cómo se desplazaba entonces esta persona?
        pt: A imagem pequena é de anos atrás. Como esta pessoa se locomovia naquela época?
        fr: La petite image date d’il y a des années. Comment cette personne se déplaçait-elle alors ?
        de: Das kleine Bild ist Jahre her. Wie war diese Person damals unterwegs?
        uk: На малому малюнку — багато років тому. На чому тоді їздила ця людина?
        zh: 小图是多年以前。这个人那时怎么出行？
        ar: الصورة الصغيرة قبل سنوات. كيف كان هذا الشخص يتنقّل حينها؟
      start: The {who}
      use: used to
      picture: The {who} is {now:ing}.
      earlier: ["The {who} is riding {then:a}."]
      answers: ["The {who} used to ride {then:a}."]
      cues: ["{who}", used to, ride, "{then}"]
      fault: The {who} used to rode {then:a}.
      miss: The {who} used to {now}.
