level: B1
order: 5
titles:
  en: Relative clauses
  es: Oraciones de relativo
  pt: Orações relativas
  fr: Les propositions relatives
  de: Relativsätze
  uk: Підрядні означальні речення
  zh: 定语从句
  ar: جمل الصلة
patterns:
  - {relation: relcl, is: finite, with: [{tag: WP WDT WRB, mark: yes}]}
  - {relation: relcl, is: finite, with: [{with: [{tag: WP WDT WP$, mark: yes}]}]}
  - {relation: relcl, is: finite, with: [{word: that, mark: yes}], unless: [{head: {lemma: fact idea news}}]}
  # The map I found
  - relation: relcl
    is: finite
    with: [subject]
    without: [{tag: WP WDT WRB}, {relation: mark}]
    unless: [{head: {lemma: time moment, relation: npadvmod pobj}}, {head: {with: [{tag: WP WDT}]}}]
    mark: yes
  # A parser may give the clause another relation, though its pronoun follows a noun or a comma.
  - word: who which
    relation: nsubj nsubjpass dobj
    head: {relation: advcl acl appos ccomp conj, is: finite}
    either: [{previous: {tag: ","}}, {previous: {tag: NN NNS NNP, unless: [{head: {lemma: ask tell show}}]}}]
    mark: yes
examples:
  - The girl who found the key is my sister.
  - This is the map that we need.
  - The soup he cooked was cold.
counterexamples:
  - Who found the key?
  - I think that we need a map.
  - I have nothing to wear.
mistakes:
  - {types: pronoun word_choice fragment, at: {tag: WP WDT WP$ WRB IN}}
  - types: pronoun word_choice
    removed: he she it they him her them there what
    within: sentence
    at: {either: [{relation: relcl}, {head: {relation: relcl}}]}
  - {types: pronoun word_choice, removed: his her its their, at: {word: whose}}
rule:
  en: >-
    Use “who” for people, “which” for things, “that” for both (not after a comma), “whose” for owners and
    “where” for places. Don’t repeat the noun with a pronoun. Like this: “This is the cake that I baked.”
  es: >-
    Usa «who» para personas, «which» para cosas, «that» para ambas (no tras coma), «whose» para dueños y
    «where» para lugares. No repitas el sustantivo con un pronombre. Por ejemplo: «This is the cake that I
    baked.»
  pt: >-
    Use “who” para pessoas, “which” para coisas, “that” para ambas (não após vírgula), “whose” para donos e
    “where” para lugares. Não repita o substantivo com um pronome. Por exemplo: “This is the cake that I
    baked.”
  fr: >-
    Utilise « who » pour les personnes, « which » pour les choses, « that » pour les deux (pas après une
    virgule), « whose » pour le possesseur et « where » pour les lieux. Ne reprends pas le nom par un pronom.
    Exemple : « This is the cake that I baked. »
  de: >-
    Nimm „who“ für Personen, „which“ für Dinge, „that“ für beides (nicht nach Komma), „whose“ für Besitzer
    und „where“ für Orte. Wiederhole das Nomen nicht mit einem Pronomen. Zum Beispiel: „This is the cake that
    I baked.“
  uk: >-
    Вживай «who» для людей, «which» для речей, «that» для обох (не після коми), «whose» для власника, «where»
    для місця. Не повторюй іменник займенником. Наприклад: «This is the cake that I baked.»
  zh: >-
    指人用“who”，指物用“which”，“that”两者都可（逗号后除外），表示所属用“whose”，指地点用“where”。不要再用代词重复那个名词。例如：“This is the cake that I
    baked.”
  ar: >-
    نستخدم «who» للأشخاص، و«which» للأشياء، و«that» لكليهما (إلا بعد الفاصلة)، و«whose» للمالك، و«where»
    للمكان. ولا نكرر الاسم بضمير عائد. مثال: «This is the cake that I baked.‎»
contrast:
  - text: The clown who is riding a pig is chasing a duck.
    picture: A clown is riding a pig. The pig is chasing a duck.
  - text: The clown is chasing a duck that is riding a pig.
    picture: A duck is riding a pig. A clown is chasing the pig.
practice:
  exercises:
    - slots: {who: person, other: person, deed: deed, rest: [sing, dance]}
      prompt: &which
        en: Which one is it? Say what they are doing, with “who” or “that”.
        es: ¿Cuál es? Di qué está haciendo, con «who» o «that».
        pt: Qual é? Diga o que está fazendo, com “who” ou “that”.
        fr: Lequel est-ce ? Dis ce qu’il fait, avec « who » ou « that ».
        de: Wer ist gemeint? Sag mit „who“ oder „that“, was die Figur gerade tut.
        uk: Хто саме? Скажи, що він чи вона робить, уживши «who» або «that».
        zh: 是哪一个？用“who”或“that”说出这个角色正在做什么。
        ar: أيّهما المقصود؟ قل ماذا يفعل مستخدمًا «who» أو «that».
      start: The {who} is the person
      picture: "{other:a} is {rest:ing}. {who:a} is {deed:ing}."
      answers: ["The {who} is the person who is {deed:ing}.", "The {who} is the person that is {deed:ing}."]
      cues: [person, who, "{deed:verb}", "{deed:last}"]
      fault: The {who} is the person which is {deed:ing}.
      miss: The {who} is the person who is {rest:ing}.
    - slots: {who: animal, other: animal, food: food, rest: [sleep, sing]}
      prompt: *which
      start: The {who} is the animal
      picture: "{other:a} is {rest:ing}. {who:a} is eating {food:a}."
      answers:
        - The {who} is the animal that is eating {food:a}.
        - The {who} is the animal that is eating the {food}.
      cues: [animal, that, eat, "{food}"]
      fault: The {who} is the animal what is eating {food:a}.
      miss: The {who} is the animal that is {rest:ing}.
    - slots: {who: person, verb: [ride, wash], what: mount, other: small_animal}
      prompt:
        en: Which animal is it? Say who is doing what to it.
        es: ¿Qué animal es? Di quién le está haciendo qué.
        pt: Qual animal é? Diga quem está fazendo o quê com ele.
        fr: De quel animal s’agit-il ? Dis qui fait quoi avec lui.
        de: Welches Tier ist gemeint? Sag, wer was mit ihm macht.
        uk: Яка це тварина? Скажи, хто і що з нею робить.
        zh: 是哪只动物？说说谁正在对它做什么。
        ar: أيّ حيوان هو؟ قل من يفعل به ماذا.
      start: The {what} is the animal that the
      picture: "{other:a} is sleeping. {who:a} is {verb:ing} {what:a}."
      answers: ["The {what} is the animal that the {who} is {verb:ing}."]
      cues: [that, "{who}", be, "{verb}"]
      fault: The {what} is the animal that the {who} is {verb:ing} it.
      miss: The {other} is the animal that the {who} is {verb:ing}.
