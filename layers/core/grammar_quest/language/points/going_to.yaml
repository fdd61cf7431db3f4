level: A2
order: 3
titles:
  en: Going to
  es: El futuro con going to
  pt: O futuro com going to
  fr: Le futur avec going to
  de: Die Zukunft mit going to
  uk: Майбутнє з going to
  zh: 用 going to 表示将来
  ar: المستقبل مع going to
patterns:
  - {word: going, is: going_to, verb: {}, with: [marked_infinitive], mark: yes}
  # A parser may take the verb for a purpose.
  - word: going
    verb: {continuous: yes}
    next: {tag: TO, head: {tag: VB}, mark: yes}
    mark: yes
examples:
  - The tower is going to fall.
  - Are you going to help?
counterexamples:
  - She is going to the shop.
  - She goes to buy bread.
mistakes:
  - {types: tense verb_form agreement word_choice fragment preposition}
  - types: tense verb_form agreement word_choice fragment
    within: sentence
    at: {tag: VB, relation: xcomp, head: going_to}
  - {types: tense verb_form agreement word_choice fragment, removed: will do does}
rule:
  en: >-
    For a plan, or something we can see coming, use the right form of “be”, then “going to” and a plain verb.
    Like this: “It is going to rain.”
  es: >-
    Para un plan o algo que se ve venir, usa la forma adecuada de «be», luego «going to» y el verbo en forma
    básica. Por ejemplo: «It is going to rain.»
  pt: >-
    Para um plano ou algo que dá para prever, use a forma certa de “be”, depois “going to” e o verbo na forma
    básica. Por exemplo: “It is going to rain.”
  fr: >-
    Pour un projet ou ce qu’on voit venir, utilise la bonne forme de « be », puis « going to » et la base
    verbale. Exemple : « It is going to rain. »
  de: >-
    Für einen Plan oder etwas, das man kommen sieht, nimmst du die passende Form von „be“, dann „going to“
    und die Grundform. Zum Beispiel: „It is going to rain.“
  uk: >-
    Про план або те, що от-от станеться, кажи так: потрібна форма «be», далі «going to» і початкова форма
    дієслова. Наприклад: «It is going to rain.»
  zh: >-
    表示打算或眼看要发生的事，用“be”的正确形式加“going to”，再加动词原形。例如：“It is going to rain.”
  ar: >-
    للخطط ولما نراه وشيكًا نستخدم الصيغة المناسبة من «be»، ثم «going to» وفعلًا مجردًا. مثال: «It is going to
    rain.‎»
contrast:
  - {text: The king is washing the elephant.}
  - text: The king is going to wash the elephant.
    picture: A king is next to a dirty elephant.
    thinks: {king: The king is washing the elephant.}
practice:
  exercises:
    - slots: {who: person, deed: deed, wrong: deed}
      prompt:
        en: The bubble shows a plan for tomorrow. What is the plan?
        es: El globo muestra un plan para mañana. ¿Cuál es el plan?
        pt: O balão mostra um plano para amanhã. Qual é o plano?
        fr: La bulle montre un projet pour demain. Lequel ?
        de: Die Blase zeigt einen Plan für morgen. Was ist der Plan?
        uk: У хмаринці — план на завтра. Який він?
        zh: 气泡里是明天的打算。打算做什么？
        ar: تُظهر الفقاعة خطة للغد. ما الخطة؟
      start: The {who}
      use: going to
      picture: There is a happy {who}.
      thinks: {"{who}": "The {who} is {deed:ing}."}
      answers: ["The {who} is going to {deed}.", "The {who} is going to {deed} tomorrow."]
      cues: ["{who}", be, going to, "{deed:verb}", "{deed:last}"]
      fault: The {who} going to {deed}.
      miss: The {who} is going to {wrong}.
    - slots: {who: animal, food: food, wrong: [apple, banana, pizza, carrot]}
      prompt: &coming
        en: You can see it coming! What happens next?
        es: ¡Se ve venir! ¿Qué va a pasar?
        pt: Já dá para ver! O que vai acontecer?
        fr: Ça se voit venir ! Que va-t-il se passer ?
        de: Man sieht es kommen! Was passiert gleich?
        uk: Усе до того йде! Що зараз станеться?
        zh: 一看就知道！接下来要发生什么？
        ar: الأمر واضح! ماذا سيحدث الآن؟
      start: The {who}
      use: going to
      picture: A hungry {who} is next to a big {food}.
      answers: ["The {who} is going to eat the {food}."]
      cues: ["{who}", be, going to, eat, "{food}"]
      fault: The {who} is going to eats the {food}.
      miss: The {who} is going to eat the {wrong}.
    - slots: {who: person, what: big_animal vehicle, wrong: big_animal}
      prompt: *coming
      start: The {who}
      use: going to
      picture: The {who} is holding a sponge. There is a bucket. There is a dirty {what}.
      answers: ["The {who} is going to wash the {what}.", "The {who} is going to clean the {what}."]
      cues: ["{who}", be, going to, wash, "{what}"]
      fault: The {who} is going wash the {what}.
      miss: The {who} is going to wash the {wrong}.
