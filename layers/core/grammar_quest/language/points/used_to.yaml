level: B1
order: 7
titles:
  en: Used to
  es: "Hábitos pasados: used to"
  pt: "Hábitos do passado: used to"
  fr: "Les habitudes passées : used to"
  de: "Frühere Gewohnheiten: used to"
  uk: "Колишні звички: used to"
  zh: 用 used to 表示过去的习惯
  ar: عادات الماضي مع used to
patterns:
  - {lemma: use, is: used_to, verb: {}, next: {word: to, mark: yes}, mark: yes}
examples:
  - Grandma used to fly planes.
  - Did he use to have a beard?
counterexamples:
  - She is used to flying.
  - This key is used to open the chest.
  - He used a spoon to dig.
mistakes:
  - {types: tense verb_form agreement word_choice fragment preposition}
  - types: tense verb_form agreement word_choice fragment
    within: sentence
    at: {tag: VB, relation: xcomp, head: used_to}
  - {types: tense verb_form agreement word_choice fragment, removed: am is are was were}
rule:
  en: >-
    For what was once true and no longer is, put “used to” before a plain verb, with no “be”. After “did” it
    becomes “use to”. Like this: “I used to live here.”
  es: >-
    Para lo que antes era así y ya no, pon «used to» ante el verbo en forma básica, sin «be». Tras «did» se
    escribe «use to». Por ejemplo: «I used to live here.»
  pt: >-
    Para o que era assim antes e não é mais, ponha “used to” antes do verbo na forma básica, sem “be”. Depois
    de “did”, vira “use to”. Por exemplo: “I used to live here.”
  fr: >-
    Pour ce qui était vrai avant et ne l’est plus, mets « used to » devant la base verbale, sans « be ».
    Après « did », il devient « use to ». Exemple : « I used to live here. »
  de: >-
    Für das, was früher so war und heute nicht mehr, steht „used to“ vor der Grundform, ohne „be“. Nach „did“
    heißt es „use to“. Zum Beispiel: „I used to live here.“
  uk: >-
    Про те, що було колись, а тепер ні, кажи «used to» і початкову форму дієслова, без «be». Після «did» пиши
    «use to». Наприклад: «I used to live here.»
  zh: >-
    表示过去如此、现在不再如此，用“used to”加动词原形，前面不加“be”。在“did”后要写“use to”。例如：“I used to live here.”
  ar: >-
    لما كان في الماضي ولم يعد كذلك نضع «used to» قبل فعل مجرد، بلا «be». وبعد «did» تصبح «use to». مثال: «I
    used to live here.‎»
