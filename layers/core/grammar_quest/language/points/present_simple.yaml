level: A1
order: 4
titles:
  en: Present simple
  es: Presente simple
  pt: Presente simples
  fr: Le présent simple
  de: Die einfache Gegenwart
  uk: Теперішній простий час
  zh: 一般现在时
  ar: المضارع البسيط
patterns:
  - verb: {tense: present}
    is: simple
    with: [subject]
    unless: [{lemma: be}]
    mark: yes
  - verb: {tense: present}
    relation: conj
    is: simple
    unless: [{lemma: be}, {tag: VB, head: {without: [subject]}}]
    mark: yes
examples:
  - The detective examines the desk.
  - Owls don't sleep at night.
  - Does he cook?
counterexamples:
  - The detective is examining the desk.
  - Don't touch the cake.
  - She can cook.
mistakes:
  - {types: tense verb_form agreement word_choice fragment}
  - {types: tense verb_form agreement word_choice fragment, removed: am is are do does will to}
rule:
  en: >-
    The present simple tells facts, habits and stories set in the present. With he, she or it the verb takes
    -s, but after “do” or “does” it stays plain. Like this: “He walks. He doesn’t run.”
  es: >-
    El presente simple cuenta hechos, costumbres e historias en presente. Con he, she o it el verbo lleva -s,
    pero tras «do» o «does» no cambia. Por ejemplo: «He walks. He doesn’t run.»
  pt: >-
    O presente simples conta fatos, hábitos e histórias no presente. Com he, she ou it o verbo ganha -s, mas
    depois de “do” ou “does” não muda. Por exemplo: “He walks. He doesn’t run.”
  fr: >-
    Le présent simple exprime des faits, des habitudes ou un récit au présent. Avec he, she ou it, le verbe
    prend un -s, sauf après « do » ou « does ». Exemple : « He walks. He doesn’t run. »
  de: >-
    Das Simple Present steht für Tatsachen, Gewohnheiten und Geschichten in der Gegenwart. Bei he, she, it
    bekommt das Verb ein -s, nach „do“ oder „does“ aber nicht. Zum Beispiel: „He walks. He doesn’t run.“
  uk: >-
    Present Simple описує факти, звички й події розповіді в теперішньому часі. З he, she, it дієслово має -s,
    але після «do» чи «does» не змінюється. Наприклад: «He walks. He doesn’t run.»
  zh: >-
    一般现在时表示事实、习惯，也用来讲现在的故事。主语是 he、she、it 时动词加 -s，但在“do”或“does”后用原形。例如：“He walks. He doesn’t run.”
  ar: >-
    المضارع البسيط للحقائق والعادات والقصص التي تُروى في الحاضر. نضيف s إلى الفعل مع he وshe وit، لكنه يبقى
    مجردًا بعد «do» أو «does». مثال: «He walks. He doesn’t run.‎»
contrast:
  - {text: The sheep eats pizza., picture: One sheep is eating a pizza.}
  - {text: The sheep eat pizza., picture: Three sheep are eating a pizza.}
practice:
  exercises:
    - slots: {who: person, other: stranger, deed: deed}
      prompt: &daily
        en: It is the same every day. What happens?
        es: Todos los días es igual. ¿Qué pasa?
        pt: É igual todos os dias. O que acontece?
        fr: C’est pareil tous les jours. Que se passe-t-il ?
        de: Es ist jeden Tag dasselbe. Was passiert?
        uk: Щодня те саме. Що відбувається?
        zh: 每天都是这样。每天发生什么事？
        ar: يتكرر هذا كل يوم. ماذا يحدث؟
      start: Every day, the {who}
      picture: The {who} is {deed:ing}.
      answers: ["Every day, the {who} {deed:s}.", "The {who} {deed:s} every day."]
      cues: [every day, "{who}", "{deed:verb}", "{deed:last}"]
      fault: Every day, the {who} {deed}.
      miss: Every day, the {other} {deed:s}.
    - slots: {who: male, other: female, deed: [dance, sing, swim, run, jump], wrong: [sleep, cook]}
      prompt: *daily
      start: Every day, the {who} and the {other}
      picture: The {who} and the {other} are {deed:ing}.
      answers: ["Every day, the {who} and the {other} {deed}.", "They {deed} every day."]
      cues: [every day, "{who}", "{other}", "{deed}"]
      fault: Every day, the {who} and the {other} {deed:s}.
      miss: Every day, the {who} and the {other} {wrong}.
    - slots: {who: animal, food: food, wrong: [egg, tomato, potato]}
      prompt:
        en: This animal always has the same breakfast. What is it?
        es: Este animal siempre desayuna lo mismo. ¿Qué desayuna?
        pt: Este animal sempre come a mesma coisa de manhã. O quê?
        fr: Cet animal prend toujours le même petit-déjeuner. Lequel ?
        de: Dieses Tier frühstückt immer dasselbe. Was?
        uk: Ця тварина завжди снідає тим самим. Чим?
        zh: 这只动物每天的早饭都一样。它吃什么？
        ar: يتناول هذا الحيوان الفطور نفسه دائمًا. ما هو؟
      start: The {who} always
      picture: The {who} is eating {food:a}.
      answers: ["The {who} always eats {food:a}.", "The {who} always has {food:a} for breakfast."]
      cues: ["{who}", always, eat, "{food}"]
      fault: The {who} always eat {food:a}.
      miss: The {who} always eats {wrong:a}.
