level: A1
order: 9
titles:
  en: Possessives
  es: Posesivos
  pt: Possessivos
  fr: La possession
  de: Besitz ausdrücken
  uk: Присвійні форми
  zh: 所有格
  ar: صيغ الملكية
patterns:
  - {tag: PRP$ WP$ POS, mark: yes}
  - {word: mine yours his hers ours theirs, unless: [{word: mine, with: [{relation: det}]}], mark: yes}
examples:
  - The dog has Grandma's slipper.
  - Their rocket is red.
  - The hat is mine.
counterexamples:
  - The dog's sleeping.
  - I can see her.
mistakes:
  - {types: pronoun punctuation word_choice agreement number}
  - {types: number, at: {tag: POS}}
  - {types: spelling, removed: it's you're they're there who's}
  - {types: article word_choice, removed: a an the, at: {tag: PRP$}}
rule:
  en: >-
    To show the owner, add ’s to a noun (only ’ after a plural -s), or use my, his, her, its, their, with no
    article. With no noun after it, say mine, hers, theirs. Like this: “Ann’s hat is on her bed.”
  es: >-
    Para indicar el dueño, añade ’s al nombre (solo ’ tras un plural en -s) o usa my, his, her, its, their,
    sin artículo. Si no sigue un sustantivo, di mine, hers, theirs. Por ejemplo: «Ann’s hat is on her bed.»
  pt: >-
    Para indicar o dono, acrescente ’s ao nome (só ’ após plural em -s) ou use my, his, her, its, their, sem
    artigo. Sem substantivo depois, diga mine, hers, theirs. Por exemplo: “Ann’s hat is on her bed.”
  fr: >-
    Pour indiquer le possesseur, ajoute ’s à son nom (juste ’ après un pluriel en -s) ou utilise my, his,
    her, its, their, sans article. Sans nom derrière, dis mine, hers, theirs. Exemple : « Ann’s hat is on her
    bed. »
  de: >-
    Den Besitzer zeigst du mit ’s am Nomen (nach Plural-s nur ’) oder mit my, his, her, its, their ohne
    Artikel. Folgt kein Nomen, heißt es mine, hers, theirs. Zum Beispiel: „Ann’s hat is on her bed.“
  uk: >-
    Щоб назвати власника, додай до іменника ’s (після -s множини — лише ’) або вживай my, his, her, its,
    their без артикля. Якщо далі немає іменника, кажи mine, hers, theirs. Наприклад: «Ann’s hat is on her
    bed.»
  zh: >-
    表示是谁的，在名词后加 ’s（复数 -s 后只加 ’），或用 my、his、her、its、their，前面不加冠词。后面没有名词时用 mine、hers、theirs。例如：“Ann’s hat is on
    her bed.”
  ar: >-
    لبيان المالك نضيف الفاصلة العليا وs إلى اسمه (والفاصلة وحدها بعد s الجمع)، أو نستخدم my وhis وher وits
    وtheir بلا أداة. وإن لم يأتِ اسم بعدها نقول mine وhers وtheirs. مثال: «Ann’s hat is on her bed.‎»
