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
  words:
    cheeky: [monkey, bear, fox, rabbit, panda, mouse, dog, cat]
    prank:
      - {word: eat, objects: food}
      - {word: ride, objects: [bike]}
      - {word: play, objects: [guitar, piano]}
    job:
      - {word: wash, also: clean, objects: [car, bike, tractor, boat]}
      - {word: paint, also: paint, objects: [car, boat, chair, door]}
    feat: [ride an elephant, ride a camel, ride a dinosaur, ride a dragon, ride a cow, ride a zebra, wash a lion,
      wash a crocodile, wash a tiger, chase a bear, chase a dinosaur, climb a tree]
  exercises:
    - slots: {who: person, beast: cheeky, verb: prank, what: verb.objects, wrong: [wash a car, climb a tree]}
      prompt:
        en: Which animal is being chased? The small picture shows what it did.
        es: ¿A qué animal persiguen? El dibujo pequeño muestra lo que hizo.
        pt: Qual animal está sendo perseguido? A imagem pequena mostra o que ele fez.
        fr: Quel animal est poursuivi ? La petite image montre ce qu’il a fait.
        de: Welches Tier wird gejagt? Das kleine Bild zeigt, was es getan hat.
        uk: За якою твариною женуться? На малому малюнку — що вона зробила.
        zh: 被追的是哪只动物？小图是它做过的事。
        ar: أيّ حيوان يُطارَد؟ تُظهر الصورة الصغيرة ما فعله.
      start: The {who} is chasing the {beast}
      use: that
      picture: An angry {who} is chasing {beast:a}.
      earlier: ["{beast:a} is {verb:ing} {what:a}."]
      answers:
        - The {who} is chasing the {beast} that {verb:past} {who:his} {what}.
        - The {who} is chasing the {beast} that was {verb:ing} {what:a}.
        - The {who} is chasing the {beast} that stole {who:his} {what}.
      cues: [that, "{verb}", "{what}"]
      fault: The {who} is chasing the {beast} that it {verb:past} {who:his} {what}.
      miss: The {who} is chasing the {beast} that {wrong:past}.
    - slots: {who: person, feat: feat, wrong: [eat a cake, drive a bus, ride a bike]}
      prompt:
        en: The small picture made this person famous. Introduce them in one sentence.
        es: Esta persona es famosa por lo del dibujo pequeño. Preséntala en una sola frase.
        pt: Esta pessoa ficou famosa pelo que está na imagem pequena. Apresente-a em uma só frase.
        fr: La petite image a rendu cette personne célèbre. Présente-la en une seule phrase.
        de: Das kleine Bild hat diese Person berühmt gemacht. Stell sie in einem Satz vor.
        uk: Ця людина прославилася тим, що на малому малюнку. Представ її одним реченням.
        zh: 这个人因为小图里的事出了名。用一句话介绍这个人。
        ar: اشتهر هذا الشخص بما في الصورة الصغيرة. قدّمه في جملة واحدة.
      start: This is the {who}
      use: who
      picture: There is a famous {who}.
      earlier: ["The {who} is {feat:ing}."]
      answers: ["This is the {who} who {feat:past}.", "This is the {who} that was {feat:ing}."]
      cues: [who, "{feat:verb}", "{feat:last}"]
      fault: This is the {who} which {feat:past}.
      miss: This is the {who} who {wrong:past}.
    - slots: {who: person, job: job, what: job.objects, other: [robot, monkey, bear]}
      prompt:
        en: It looks like new! The small picture shows who did what to it.
        es: ¡Parece nuevo! El dibujo pequeño muestra quién le hizo qué.
        pt: Parece novo! A imagem pequena mostra quem fez o quê.
        fr: C’est comme neuf ! La petite image montre qui a fait quoi.
        de: Wie neu! Das kleine Bild zeigt, wer was damit gemacht hat.
        uk: Наче нове! На малому малюнку видно, хто і що з цим зробив.
        zh: 像新的一样！小图里是谁对它做了什么。
        ar: يبدو كالجديد! تُظهر الصورة الصغيرة من فعل به ماذا.
      start: This is the {what}
      use: which
      picture: There is a shiny {what}.
      earlier: ["{who:a} is {job:ing} {what:a}."]
      answers:
        - This is the {what} which the {who} {job:past}.
        - This is the {what} that was {job.also:done} by {who:a}.
      cues: [which, "{who}", "{job}"]
      fault: This is the {what} which the {who} {job:past} it.
      miss: This is the {what} which the {other} {job:past}.
