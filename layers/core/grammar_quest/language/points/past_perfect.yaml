level: B1
order: 2
titles:
  en: Past perfect
  es: Pasado perfecto
  pt: Passado perfeito
  fr: Le past perfect
  de: Das Past Perfect
  uk: Минулий доконаний час
  zh: 过去完成时
  ar: الماضي التام
patterns:
  # In a condition or a wish the same form tells what never happened, which is another point.
  - {verb: {tense: past, perfect: yes}, unless: [unreal], mark: yes}
examples:
  - The thief had gone before we woke up.
  - She was cross because I'd eaten her cake.
counterexamples:
  - The thief had a bath.
  - She had her hair dyed.
  - I'd like a cake.
mistakes:
  - {types: tense verb_form agreement word_choice fragment}
  - {types: tense verb_form agreement word_choice fragment, removed: did didn't was were been have}
rule:
  en: >-
    For what happened before another moment in the past, use “had” and the verb’s third form. The negative is
    “hadn’t”. Like this: “The bus had left when we came.”
  es: >-
    Para lo que ocurrió antes de otro momento del pasado, usa «had» y el participio. La negación es «hadn’t».
    Por ejemplo: «The bus had left when we came.»
  pt: >-
    Para o que aconteceu antes de outro momento do passado, use “had” e o particípio. A negativa é “hadn’t”.
    Por exemplo: “The bus had left when we came.”
  fr: >-
    Pour ce qui a eu lieu avant un autre moment du passé, utilise « had » et le participe passé. La négation
    est « hadn’t ». Exemple : « The bus had left when we came. »
  de: >-
    Für das, was vor einem anderen Moment der Vergangenheit geschah, nimmst du „had“ und die dritte Verbform.
    Verneint heißt es „hadn’t“. Zum Beispiel: „The bus had left when we came.“
  uk: >-
    Про те, що сталося раніше за інший момент у минулому, кажи так: «had» і третя форма дієслова. Заперечення
    — «hadn’t». Наприклад: «The bus had left when we came.»
  zh: >-
    表示在过去某个时刻之前已经发生的事，用“had”加过去分词。否定形式是“hadn’t”。例如：“The bus had left when we came.”
  ar: >-
    لما حدث قبل لحظة أخرى في الماضي نستخدم «had» والتصريف الثالث. والنفي «hadn’t». مثال: «The bus had left
    when we came.‎»
contrast:
  - {text: "When the queen arrived, the dog ate the cake.", picture: A surprised queen is next to a dog. The dog is eating a cake.}
  - text: When the queen arrived, the dog had eaten the cake.
    picture: A surprised queen is next to a plate. A dog is sleeping.
    earlier: [A dog is eating a cake.]
practice:
  words:
    effort:
      - {word: ride, objects: mount}
      - {word: wash, objects: [car, bus, elephant, horse, cow, pig, dinosaur]}
      - {word: chase, objects: small_animal}
      - {word: paint, objects: [house, door, boat]}
  exercises:
    - slots: {who: person, beast: animal, food: food, wrong: animal}
      prompt: &before
        en: This was yesterday. The small picture shows what had happened before that.
        es: Esto fue ayer. El dibujo pequeño muestra lo que había pasado antes.
        pt: Isto foi ontem. A imagem pequena mostra o que tinha acontecido antes.
        fr: C’était hier. La petite image montre ce qui s’était passé avant.
        de: Das war gestern. Das kleine Bild zeigt, was davor passiert war.
        uk: Це було вчора. На малому малюнку — те, що сталося ще раніше.
        zh: 这是昨天的事。小图是在那之前已经发生的事。
        ar: حدث هذا أمس. تُظهر الصورة الصغيرة ما كان قد حدث قبل ذلك.
      start: The {who} was angry because
      use: had
      picture: An angry {who} is next to a plate.
      earlier: ["{beast:a} is eating {food:a}."]
      answers:
        - The {who} was angry because {beast:a} had eaten {who:his} {food}.
        - The {who} was angry because the {beast} had eaten the {food}.
        - The {who} was angry because {beast:a} had stolen {who:his} {food}.
      cues: ["{beast}", have, eat, "{food}"]
      fault: The {who} was angry because {beast:a} had ate {who:his} {food}.
      miss: The {who} was angry because {wrong:a} had eaten {who:his} {food}.
    - slots: {who: person, verb: effort, object: verb.objects, wrong: verb.objects}
      prompt: *before
      start: The {who} was tired because
      use: had
      picture: The tired {who} is sitting on a bench.
      earlier: ["The {who} is {verb:ing} {object:a}."]
      answers:
        - The {who} was tired because {who:he} had {verb:done} {object:a}.
        - The {who} was tired because {who:he} had been {verb:ing} {object:a}.
      cues: ["{who:he}", have, "{verb}", "{object}"]
      fault: The {who} was tired because {who:he} has {verb:done} {object:a}.
      miss: The {who} was tired because {who:he} had {verb:done} {wrong:a}.
