level: A2
order: 12
titles:
  en: Present perfect
  es: Presente perfecto
  pt: Presente perfeito
  fr: Le present perfect
  de: Das Present Perfect
  uk: Теперішній доконаний час
  zh: 现在完成时
  ar: المضارع التام
patterns:
  - verb: {tense: present, modal: none, perfect: yes, continuous: no}
    unless: [{is: have_got, either: [{with: [object]}, {with: [infinitive]}, {verb: {question: yes}}]}]
    mark: yes
  # A parser may read "he's just left" as "he is" and an adjective.
  - tag: VBN
    head: {word: "'s", verb: {}, mark: yes}
    either: [{word: gone}, {previous: {word: already just never}}, {next: {tag: DT PRP$}}]
    mark: yes
examples:
  - The cat has eaten the fish.
  - Have you ever seen a whale?
  - She's lost her hat.
counterexamples:
  - The cat has a fish.
  - She has got a hat.
  - The cat had eaten the fish.
mistakes:
  - {types: tense verb_form agreement word_choice fragment}
  - {types: tense verb_form agreement word_choice fragment, removed: am is are was were been did do does}
  - types: word_choice
    removed: already yet still ever never
    within: sentence
    at: {word: already yet ever}
rule:
  en: >-
    For the past that reaches or matters now, use have or has, to match the subject, and the verb’s third
    form. It often comes with ever, just, yet, for or since. Like this: “She has never seen snow.”
  es: >-
    Para un pasado que llega hasta ahora o importa ahora, usa have o has, según el sujeto, y el participio.
    Suele ir con ever, just, yet, for o since. Por ejemplo: «She has never seen snow.»
  pt: >-
    Para um passado que chega até agora ou importa agora, use have ou has, conforme o sujeito, e o
    particípio. Costuma vir com ever, just, yet, for ou since. Por exemplo: “She has never seen snow.”
  fr: >-
    Pour un passé qui dure ou compte encore, utilise have ou has, selon le sujet, et le participe passé. On
    le trouve souvent avec ever, just, yet, for ou since. Exemple : « She has never seen snow. »
  de: >-
    Für Vergangenes, das bis jetzt reicht oder jetzt zählt, nimmst du je nach Subjekt have oder has und die
    dritte Verbform. Oft stehen ever, just, yet, for oder since dabei. Zum Beispiel: „She has never seen
    snow.“
  uk: >-
    Про минуле, що триває досі чи важливе зараз, кажи так: have чи has (залежно від підмета) і третя форма
    дієслова. Поруч часто є ever, just, yet, for або since. Наприклад: «She has never seen snow.»
  zh: >-
    表示延续到现在或对现在有影响的事，按主语选用 have 或 has，再加过去分词。常和 ever、just、yet、for、since 连用。例如：“She has never seen snow.”
  ar: >-
    لماضٍ يمتد إلى الآن أو يؤثر فيه نستخدم have أو has بحسب الفاعل، ثم التصريف الثالث. ويأتي كثيرًا مع ever
    وjust وyet وfor وsince. مثال: «She has never seen snow.‎»
contrast:
  - {text: The dog is eating the cake.}
  - {text: The dog has eaten the cake., picture: A happy dog is next to a plate., earlier: [A dog is eating a cake.]}
practice:
  words:
    washable: [car, bus, tractor, elephant, horse, cow, pig, dinosaur, lion, bear, tiger, zebra]
    adventure:
      - ride a horse
      - ride an elephant
      - ride a camel
      - ride a bike
      - drive a car
      - drive a tractor
      - fly a kite
      - eat a pizza
      - eat an ice cream
      - eat a banana
  exercises:
    - slots: {who: person animal, food: food, wrong: [apple, banana, pizza, carrot]}
      prompt: &just
        en: The small picture was a moment ago. What has just happened?
        es: El dibujo pequeño es de hace un momento. ¿Qué acaba de pasar?
        pt: A imagem pequena é de um instante atrás. O que acabou de acontecer?
        fr: La petite image, c’était il y a un instant. Que vient-il de se passer ?
        de: Das kleine Bild war vor einem Augenblick. Was ist gerade passiert?
        uk: На малому малюнку — мить тому. Що щойно сталося?
        zh: 小图是片刻之前。刚刚发生了什么？
        ar: الصورة الصغيرة كانت قبل لحظة. ماذا حدث للتو؟
      start: The {who} has
      picture: A happy {who} is next to a plate.
      earlier: ["The {who} is eating {food:a}."]
      answers: ["The {who} has eaten {food:a}.", "The {who} has just eaten the {food}."]
      cues: ["{who}", have, eat, "{food}"]
      fault: The {who} has ate {food:a}.
      miss: The {who} has eaten {wrong:a}.
    - slots: {who: person small_animal, what: washable, wrong: big_animal}
      prompt: *just
      start: The {who} has
      picture: A happy {who} is next to a clean {what}.
      earlier: ["The {who} is washing a dirty {what}."]
      answers: ["The {who} has washed the {what}.", "The {who} has just cleaned the {what}."]
      cues: ["{who}", have, wash, "{what}"]
      fault: The {who} has wash the {what}.
      miss: The {who} has washed the {wrong}.
    - slots: {who: person, deed: adventure, wrong: adventure}
      prompt:
        en: The bubble shows something that has not happened, not even once. What is it?
        es: El globo muestra algo que no ha pasado ni una sola vez. ¿Qué es?
        pt: O balão mostra algo que não aconteceu nem uma vez. O que é?
        fr: La bulle montre ce qui n’est pas arrivé une seule fois. Quoi donc ?
        de: Die Blase zeigt etwas, das noch kein einziges Mal passiert ist. Was?
        uk: У хмаринці — те, чого не було ще жодного разу. Що саме?
        zh: 气泡里是一次也没有发生过的事。是什么？
        ar: تُظهر الفقاعة شيئًا لم يحدث ولو مرة واحدة. ما هو؟
      start: The {who} has never
      picture: A sad {who} is sitting on a chair.
      thinks: {"{who}": "The {who} is {deed:ing}."}
      answers: ["The {who} has never {deed:done}."]
      cues: ["{who}", have, never, "{deed:verb}", "{deed:last}"]
      fault: The {who} has never {deed:past}.
      miss: The {who} has never {wrong:done}.
