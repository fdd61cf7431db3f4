level: B2
order: 1
titles:
  en: Third conditional
  es: Tercer condicional
  pt: Terceira condicional
  fr: Le troisième conditionnel
  de: Bedingungssätze, Typ 3
  uk: Умовні речення третього типу
  zh: 第三条件句
  ar: الحالة الشرطية الثالثة
patterns:
  - is: condition
    verb: {tense: past, perfect: yes}
    head: {is: unreal_result, verb: {}, mark: yes}
    mark: yes
  # In "if he'd come" nothing but the other clause shows that 'd is had.
  - is: condition
    verb: {}
    with: [{relation: aux, word: "'d had"}]
    head: {is: unreal_result, verb: {perfect: yes}, mark: yes}
    mark: yes
examples:
  - If she had read the map, she would have found the gold.
  - Had we known, we would have stayed.
counterexamples:
  - If she had a map, she would find the gold.
  - He asked if she had read the map.
mistakes:
  - {types: tense verb_form agreement word_choice fragment}
  - {types: tense verb_form agreement word_choice fragment preposition spelling, removed: will would have of}
rule:
  en: >-
    To imagine a different past, use “had” and the third form after “if”. A past result takes “would have”
    and the third form. Like this: “If I had run, I would have won.”
  es: >-
    Para imaginar un pasado distinto, usa «had» y el participio tras «if». El resultado en pasado lleva
    «would have» y el participio. Por ejemplo: «If I had run, I would have won.»
  pt: >-
    Para imaginar um passado diferente, use “had” e o particípio depois de “if”. O resultado no passado leva
    “would have” e o particípio. Por exemplo: “If I had run, I would have won.”
  fr: >-
    Pour imaginer un autre passé, utilise « had » et le participe passé après « if ». Le résultat passé prend
    « would have » et le participe passé. Exemple : « If I had run, I would have won. »
  de: >-
    Stellst du dir eine andere Vergangenheit vor, stehen nach „if“ „had“ und die dritte Verbform. Die Folge
    von damals hat „would have“ und die dritte Verbform. Zum Beispiel: „If I had run, I would have won.“
  uk: >-
    Коли уявляєш інше минуле, після «if» вживай «had» і третю форму дієслова. У минулому наслідку — «would
    have» і третя форма. Наприклад: «If I had run, I would have won.»
  zh: >-
    假设与过去不符的情况，“if”后用“had”加过去分词。过去的结果用“would have”加过去分词。例如：“If I had run, I would have won.”
  ar: >-
    لتخيّل ماضٍ مختلف نستخدم «had» والتصريف الثالث بعد «if». وفي النتيجة الماضية «would have» والتصريف
    الثالث. مثال: «If I had run, I would have won.‎»
contrast:
  - text: If the king found the cake, he would eat it.
    picture: A hungry king is looking at a box. A cake is behind the box.
    thinks: {king: A king is eating a cake.}
  - text: If the king had found the cake, he would have eaten it.
    picture: A sad king is next to a plate.
    earlier: [A dog is eating a cake.]
    thinks: {king: A king is eating a cake.}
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
      - {word: "The {who} didn't get up early.", if: got up early}
      - {word: "The {who} didn't have time.", if: had time}
      - {word: "The {who} didn't feel well.", if: felt well}
      - {word: "The {who} wasn't on holiday.", if: been on holiday}
  exercises:
    - slots: {who: person, fact: fact, deed: pastime, wrong: pastime}
      prompt:
        en: “{fact}” The bubble shows what would have happened otherwise.
        es: «{fact}» El globo muestra lo que habría pasado si no.
        pt: “{fact}” O balão mostra o que teria acontecido se fosse diferente.
        fr: « {fact} » La bulle montre ce qui se serait passé sinon.
        de: „{fact}“ Die Blase zeigt, was sonst passiert wäre.
        uk: «{fact}» У хмаринці — те, що сталося б інакше.
        zh: “{fact}”气泡里是假如当时不是这样，本来会发生的事。
        ar: «{fact}‎» تُظهر الفقاعة ما كان سيحدث لولا ذلك.
      start: If the {who}
      picture: The {who} is sad.
      thinks: {"{who}": "The {who} is {deed:ing}."}
      answers:
        - If the {who} had {fact.if}, {who:he} would have {deed:done}.
        - If the {who} had {fact.if}, {who:he} could have {deed:done}.
      cues: [if, had, would have, "{deed:verb}", "{deed:last}"]
      fault: If the {who} would have {fact.if}, {who:he} would have {deed:done}.
      miss: If the {who} had {fact.if}, {who:he} would have {wrong:done}.
    - slots: {who: person, beast: cheeky, verb: prank, what: verb.objects, wrong: big_animal}
      prompt:
        en: This was yesterday, and the small picture shows the cause. Imagine a different past.
        es: Esto fue ayer, y el dibujo pequeño muestra la causa. Imagina un pasado distinto.
        pt: Isto foi ontem, e a imagem pequena mostra a causa. Imagine um passado diferente.
        fr: C’était hier, et la petite image montre la cause. Imagine un autre passé.
        de: Das war gestern, und das kleine Bild zeigt den Grund. Stell dir eine andere Vergangenheit vor.
        uk: Це було вчора, а на малому малюнку — причина. Уяви інше минуле.
        zh: 这是昨天的事，小图是原因。假设过去不是这样。
        ar: حدث هذا أمس، والصورة الصغيرة تُظهر السبب. تخيّل ماضيًا مختلفًا.
      start: The {who} wouldn't have cried if
      picture: The {who} is crying.
      earlier: ["{beast:a} is {verb:ing} {what:a}."]
      answers:
        - The {who} wouldn't have cried if the {beast} hadn't {verb:done} {who:his} {what}.
        - The {who} wouldn't have cried if {beast:a} had not {verb:done} the {what}.
      cues: [if, "{beast}", "not", "{verb}", "{what}"]
      fault: The {who} wouldn't have cried if the {beast} didn't {verb} {who:his} {what}.
      miss: The {who} wouldn't have cried if the {wrong} hadn't {verb:done} {who:his} {what}.
