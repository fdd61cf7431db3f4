level: A2
order: 10
titles:
  en: Adverbs of manner and frequency
  es: Adverbios de modo y frecuencia
  pt: Advérbios de modo e frequência
  fr: Les adverbes de manière et de fréquence
  de: Adverbien der Art und der Häufigkeit
  uk: Прислівники способу дії та частоти
  zh: 方式副词和频率副词
  ar: ظروف الحال والتكرار
patterns:
  - tag: RB
    ending: ly
    head: {tag: VB VBD VBG VBN VBP VBZ RB}
    unless: [{word: only really actually probably nearly finally exactly}]
    mark: yes
  - {word: always usually often sometimes never seldom rarely, mark: yes}
  - word: fast hard well late early high loud straight
    tag: RB
    relation: advmod conj
    unless: [{word: well, previous: {word: as}}, {head: {lemma: be}}]
    mark: yes
examples:
  - The thief opens the door quietly.
  - Grandma always wins.
  - The robot works hard.
counterexamples:
  - The dog is friendly.
  - It is a fast car.
mistakes:
  - {types: word_choice verb_form}
  - {types: word_order, at: {tag: RB}}
  - {types: word_order, within: any, at: {word: much, previous: {word: very}, relation: advmod}}
  - {types: word_order, within: any, at: {relation: dobj, next: {word: very, next: {word: much}}}}
  - {types: word_choice verb_form, removed: good, at: {word: well}}
rule:
  en: >-
    An adverb says how we do something, and most end in -ly (but: well, fast, hard). It never parts a verb
    from its object, and words like “always” go before the main verb but after “be”. Like this: “She always
    shuts the door quietly.”
  es: >-
    El adverbio dice cómo se hace algo y suele acabar en -ly (pero: well, fast, hard). No separa el verbo de
    su objeto, y palabras como «always» van antes del verbo principal pero tras «be». Por ejemplo: «She
    always shuts the door quietly.»
  pt: >-
    O advérbio diz como se faz algo e costuma terminar em -ly (mas: well, fast, hard). Ele não separa o verbo
    do objeto, e palavras como “always” vêm antes do verbo principal, mas depois de “be”. Por exemplo: “She
    always shuts the door quietly.”
  fr: >-
    L’adverbe dit comment on fait quelque chose et finit souvent en -ly (mais : well, fast, hard). Il ne
    sépare pas le verbe de son objet, et les mots comme « always » vont avant le verbe principal mais après
    « be ». Exemple : « She always shuts the door quietly. »
  de: >-
    Ein Adverb sagt, wie man etwas tut, und endet meist auf -ly (aber: well, fast, hard). Es steht nie
    zwischen Verb und Objekt, und Wörter wie „always“ stehen vor dem Vollverb, aber nach „be“. Zum Beispiel:
    „She always shuts the door quietly.“
  uk: >-
    Прислівник каже, як щось роблять, і зазвичай має -ly (але: well, fast, hard). Він не стоїть між дієсловом
    і додатком, а слова на зразок «always» йдуть перед основним дієсловом, але після «be». Наприклад: «She
    always shuts the door quietly.»
  zh: >-
    副词说明动作怎样进行，大多以 -ly 结尾（well、fast、hard 例外）。它不放在动词和宾语之间；“always”这类词放在主要动词前、“be”后。例如：“She always shuts the
    door quietly.”
  ar: >-
    الظرف يصف كيف نفعل الشيء، وينتهي غالبًا بـ ly (إلا مثل well وfast وhard). لا يفصل بين الفعل ومفعوله،
    وتأتي كلمات مثل «always» قبل الفعل الأساسي وبعد «be». مثال: «She always shuts the door quietly.‎»
contrast:
  - {text: The girl is singing loudly.}
  - {text: The girl is singing quietly.}
practice:
  words:
    pair:
      - {word: speed, a: quick, b: slow, ways: speed, verbs: [swim, ride a bike, ride a horse]}
      - {word: noise, a: loud, b: quiet, ways: noise, verbs: [sing, play the guitar, play the piano]}
    speed: [{word: quickly, adjective: quick}, {word: slowly, adjective: slow}]
    noise: [{word: loudly, adjective: loud}, {word: quietly, adjective: quiet}]
    feeling: [{word: happily, adjective: happy}, {word: angrily, adjective: angry}]
  exercises:
    - slots: {who: person small_animal, pair: pair, deed: pair.verbs, how: pair.ways, wrong: pair.ways}
      prompt: &how
        en: What is happening, and how? Make an adverb from “{pair.a}” or “{pair.b}”.
        es: ¿Qué pasa, y cómo? Forma un adverbio con «{pair.a}» o «{pair.b}».
        pt: O que está acontecendo, e como? Forme um advérbio com “{pair.a}” ou “{pair.b}”.
        fr: Que se passe-t-il, et comment ? Forme un adverbe avec « {pair.a} » ou « {pair.b} ».
        de: Was passiert, und wie? Bilde ein Adverb aus „{pair.a}“ oder „{pair.b}“.
        uk: Що відбувається і як саме? Утвори прислівник від «{pair.a}» або «{pair.b}».
        zh: 正在发生什么？是怎样做的？把“{pair.a}”或“{pair.b}”变成副词。
        ar: ماذا يحدث، وكيف؟ كوّن ظرفًا من «{pair.a}» أو «{pair.b}».
      start: The {who}
      answers: ["The {who} is {deed:ing} {how}."]
      cues: ["{who}", "{deed}", "{how.adjective}"]
      fault: The {who} is {deed:ing} {how.adjective}.
      miss: The {who} is {deed:ing} {wrong}.
    - slots:
        who: person
        pair: [{word: feeling, a: happy, b: angry}]
        verb: action
        what: verb.objects
        how: feeling
        wrong: feeling
      prompt: *how
      start: The {who}
      answers: ["The {who} is {verb:ing} {what:a} {how}."]
      cues: ["{who}", "{verb}", "{what}", "{how.adjective}"]
      fault: The {who} is {verb:ing} {how} {what:a}.
      miss: The {who} is {verb:ing} {what:a} {wrong}.
    - slots: {who: person, deed: deed}
      prompt:
        en: This happens every single day. Say so with “always” or “never”.
        es: Esto pasa todos los días, sin falta. Dilo con «always» o «never».
        pt: Isto acontece todos os dias, sem falta. Diga isso com “always” ou “never”.
        fr: Cela arrive tous les jours, sans exception. Dis-le avec « always » ou « never ».
        de: Das passiert an jedem einzelnen Tag. Sag es mit „always“ oder „never“.
        uk: Так буває щодня, без винятку. Скажи це зі словом «always» або «never».
        zh: 每天都是这样，从不例外。用“always”或“never”说一说。
        ar: يحدث هذا كل يوم بلا استثناء. عبّر عن ذلك بـ «always» أو «never».
      start: The {who}
      picture: The {who} is {deed:ing}.
      answers: ["The {who} always {deed:s}."]
      cues: ["{who}", "{deed:verb}", "{deed:last}", always]
      fault: The {who} {deed:verb:s} always the {deed:last}.
      miss: The {who} never {deed:s}.
