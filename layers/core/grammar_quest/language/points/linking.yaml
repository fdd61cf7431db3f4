level: A2
order: 16
titles:
  en: Linking words
  es: Conectores
  pt: Conectivos
  fr: Les mots de liaison
  de: Bindewörter
  uk: Слова-зв’язки
  zh: 连接词
  ar: أدوات الربط
patterns:
  - {relation: cc, either: [{lemma: but so yet}, {head: {with: [{relation: conj, verb: {}}]}}], mark: yes}
  - {word: because although though while whereas however therefore despite meanwhile afterwards, mark: yes}
  - {word: after as before until since so, relation: mark, mark: yes}
  - {word: when, head: {relation: advcl}, mark: yes}
  - {word: so then first next finally later, relation: advmod, side: before, head: {verb: {}}, mark: yes}
  - {word: after, next: {word: that, relation: pobj}, mark: yes}
examples:
  - The dog barks because it is hungry.
  - It was dark, so we lit a lamp.
  - She knocked, but nobody came.
counterexamples:
  - The dog is so hungry.
  - He buys bread and butter.
  - When is the party?
mistakes:
  - {types: run_on, within: any}
  - {types: word_choice preposition}
  - {types: punctuation, removed: ",", within: any, at: {word: ". ;"}}
  - types: word_choice fragment run_on
    removed: but so
    within: sentence
    at: {either: [subject, {relation: det poss, head: subject}, {tag: ","}]}
  - {types: preposition word_choice, within: any, at: {word: of, previous: {word: because spite}}}
  - {types: preposition word_choice, removed: of, at: {word: because despite}}
  - {types: word_choice spelling, removed: after than, at: {word: then afterwards}}
rule:
  en: >-
    Join two ideas with one linking word that fits, such as “but”, “because” or “although”, or make them two
    sentences. Before a noun, use “because of” or “despite”. Like this: “It was dark, so we left.”
  es: >-
    Une dos ideas con un solo conector adecuado, como «but», «because» o «although», o haz dos oraciones.
    Ante un sustantivo, usa «because of» o «despite». Por ejemplo: «It was dark, so we left.»
  pt: >-
    Ligue duas ideias com um só conectivo adequado, como “but”, “because” ou “although”, ou faça duas frases.
    Antes de um substantivo, use “because of” ou “despite”. Por exemplo: “It was dark, so we left.”
  fr: >-
    Relie deux idées par un seul mot de liaison qui convient, comme « but », « because » ou « although », ou
    fais deux phrases. Devant un nom, utilise « because of » ou « despite ». Exemple : « It was dark, so we
    left. »
  de: >-
    Verbinde zwei Gedanken mit genau einem passenden Bindewort wie „but“, „because“ oder „although“, oder
    mach zwei Sätze daraus. Vor einem Nomen steht „because of“ oder „despite“. Zum Beispiel: „It was dark, so
    we left.“
  uk: >-
    Поєднуй дві думки одним доречним сполучником, як-от «but», «because» чи «although», або пиши два речення.
    Перед іменником вживай «because of» чи «despite». Наприклад: «It was dark, so we left.»
  zh: >-
    连接两层意思只用一个合适的连接词，如“but”、“because”或“although”，否则就分成两句。名词前用“because of”或“despite”。例如：“It was dark, so we
    left.”
  ar: >-
    اربط الفكرتين بأداة ربط واحدة مناسبة، مثل «but» أو «because» أو «although»، أو اجعلهما جملتين. وقبل الاسم
    استخدم «because of» أو «despite». مثال: «It was dark, so we left.‎»
contrast:
  - {text: The boy is happy because it is sunny., picture: A happy boy is in the park. It is sunny.}
  - {text: The boy is happy although it is raining., picture: A happy boy is in the park. It is raining.}
practice:
  words:
    # Not "climb a tree": the park's own trees would stand for it.
    outing:
      - eat an ice cream
      - eat a pizza
      - read a book
      - read a newspaper
      - ride a bike
      - ride a horse
      - ride an elephant
      - play the guitar
      - play the piano
      - kick a ball
      - fly a kite
      - wash a car
      - paint a picture
  exercises:
    - slots: {who: person, mood: [sad, angry], thief: animal, food: food, wrong: [apple, banana, pizza, carrot]}
      prompt:
        en: How does the {who} feel, and why? Use “because” or “but”.
        es: ¿Cómo se siente, y por qué? Usa «because» o «but».
        pt: Como se sente, e por quê? Use “because” ou “but”.
        fr: Que ressent ce personnage, et pourquoi ? Utilise « because » ou « but ».
        de: Wie fühlt sich die Figur, und warum? Nimm „because“ oder „but“.
        uk: Що відчуває персонаж і чому? Ужий «because» або «but».
        zh: 这个人心情怎样？为什么？用“because”或“but”。
        ar: بماذا تشعر الشخصية، ولماذا؟ استخدم «because» أو «but».
      start: The {who} is
      picture: The {who} is {mood}. The {thief} is eating {food:a}.
      answers: ["The {who} is {mood} because the {thief} is eating {who:his} {food}."]
      cues: ["{who}", "{mood}", "{thief}", eat, "{food}"]
      fault: The {who} is {mood} because of the {thief} is eating {who:his} {food}.
      miss: The {who} is {mood} because the {thief} is eating {who:his} {wrong}.
    - slots: {who: person, weather: [rain, snow], deed: outing, wrong: outing}
      prompt:
        en: Say what the weather is like and what the {who} is doing. Join them with “but” or “so”.
        es: Di qué tiempo hace y qué hace «the {who}». Únelo con «but» o «so».
        pt: Diga como está o tempo e o que “the {who}” está fazendo. Junte com “but” ou “so”.
        fr: Dis quel temps il fait et ce que fait « the {who} ». Relie les deux par « but » ou « so ».
        de: Sag, wie das Wetter ist und was „the {who}“ macht. Verbinde beides mit „but“ oder „so“.
        uk: Напиши, яка погода і що робить «the {who}». Поєднай це словом «but» або «so».
        zh: 说说天气怎样，“the {who}”在做什么。用“but”或“so”连接。
        ar: صف الطقس وما يفعله «the {who}». اربط بينهما بـ «but» أو «so».
      start: It is
      background: park
      picture: The {who} is {deed:ing}. It is {weather:ing}.
      answers: ["It is {weather:ing}, but the {who} is {deed:ing}."]
      cues: ["{weather}", "{who}", "{deed:verb}", "{deed:last}"]
      fault: Although it is {weather:ing}, but the {who} is {deed:ing}.
      miss: It is {weather:ing}, but the {who} is {wrong:ing}.
    - slots: {who: person, food: food, wrong: [apple, banana, pizza, carrot], mount: mount}
      prompt:
        en: The small picture came first, and the big one next. Tell both in one sentence, in the past.
        es: Primero fue el dibujo pequeño, y luego el grande. Cuenta los dos en una frase, en pasado.
        pt: Primeiro veio a imagem pequena, depois a grande. Conte as duas em uma frase, no passado.
        fr: D’abord la petite image, puis la grande. Raconte les deux en une phrase, au passé.
        de: Erst kam das kleine Bild, dann das große. Erzähl beides in einem Satz, in der Vergangenheit.
        uk: Спершу був малий малюнок, потім великий. Розкажи про обидва одним реченням у минулому часі.
        zh: 先是小图，然后是大图。用一句话讲这两件事，用过去时。
        ar: الصورة الصغيرة أولًا ثم الكبيرة. احكِ الاثنتين في جملة واحدة بصيغة الماضي.
      start: First the {who}
      picture: The {who} is riding {mount:a}.
      earlier: ["The {who} is eating {food:a}."]
      answers: ["First the {who} ate {food:a}, and then {who:he} rode {mount:a}."]
      cues: [eat, "{food}", then, ride, "{mount}"]
      fault: First the {who} ate {food:a}, after {who:he} rode {mount:a}.
      miss: First the {who} ate {wrong:a}, and then {who:he} rode {mount:a}.
