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
