level: A2
order: 4
titles:
  en: The future with will
  es: El futuro con will
  pt: O futuro com will
  fr: Le futur avec will
  de: Die Zukunft mit will
  uk: Майбутнє з will
  zh: 用 will 表示将来
  ar: المستقبل مع will
patterns:
  - {verb: {tense: future}, mark: yes}
examples:
  - The rocket will land soon.
  - I won't tell anyone.
  - We'll see.
counterexamples:
  - Grandpa wrote a will.
  - I would like some tea.
mistakes:
  - {types: tense verb_form agreement word_choice fragment}
  - types: tense verb_form agreement word_choice fragment preposition
    removed: to do does don't doesn't am is are be
rule:
  en: >-
    For the future, use “will” and a plain verb, with no “to”. “Will” is the same for everyone, and its
    negative is “won’t”. Like this: “She will win.”
  es: >-
    Para el futuro, usa «will» y el verbo en forma básica, sin «to». «Will» es igual para todas las personas,
    y su negación es «won’t». Por ejemplo: «She will win.»
  pt: >-
    Para o futuro, use “will” e o verbo na forma básica, sem “to”. “Will” é igual para todas as pessoas, e a
    negativa é “won’t”. Por exemplo: “She will win.”
  fr: >-
    Pour le futur, utilise « will » et la base verbale, sans « to ». « Will » est le même à toutes les
    personnes, et sa négation est « won’t ». Exemple : « She will win. »
  de: >-
    Für die Zukunft nimmst du „will“ und die Grundform ohne „to“. „Will“ ist für alle Personen gleich,
    verneint heißt es „won’t“. Zum Beispiel: „She will win.“
  uk: >-
    Для майбутнього вживай «will» і початкову форму дієслова без «to». «Will» однакове для всіх осіб, а
    заперечення — «won’t». Наприклад: «She will win.»
  zh: >-
    表示将来，用“will”加动词原形，不加“to”。“Will”不随人称变化，否定形式是“won’t”。例如：“She will win.”
  ar: >-
    للمستقبل نستخدم «will» وفعلًا مجردًا بلا «to». لا تتغير «will» مع الفاعل، ونفيها «won’t». مثال: «She will
    win.‎»
