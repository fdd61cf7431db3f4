level: A1
order: 8
titles:
  en: Personal pronouns
  es: Pronombres personales
  pt: Pronomes pessoais
  fr: Les pronoms personnels
  de: Personalpronomen
  uk: Особові займенники
  zh: 人称代词
  ar: الضمائر الشخصية
patterns:
  - tag: PRP
    unless: [{word: mine yours his hers ours theirs}]
    mark: yes
examples:
  - She waves at him.
  - The cat washes itself.
counterexamples:
  - Her brother waves.
  - The hat is mine.
mistakes:
  - {types: pronoun agreement number word_choice fragment}
  - types: pronoun word_choice
    removed: he she it they
    within: any
    at: {verb: {}, with: [{relation: nsubj nsubjpass}]}
  - {types: pronoun word_choice, removed: he she it they, within: any, at: {relation: nsubj nsubjpass}}
rule:
  en: >-
    A pronoun stands in place of a noun and matches it. The subject is I, he, she, we and so on; the object
    is me, him, her, us, or a -self form for the same person. Like this: “She sees him. It is late.”
  es: >-
    El pronombre va en lugar de un sustantivo y concuerda con él. El sujeto es I, he, she, we, etc.; el
    complemento es me, him, her, us, o una forma con -self si es la misma persona. Por ejemplo: «She sees
    him. It is late.»
  pt: >-
    O pronome fica no lugar de um substantivo e concorda com ele. O sujeito é I, he, she, we etc.; o objeto é
    me, him, her, us, ou uma forma com -self se for a mesma pessoa. Por exemplo: “She sees him. It is late.”
  fr: >-
    Le pronom remplace un nom et s’accorde avec lui. Le sujet est I, he, she, we, etc. ; le complément est
    me, him, her, us, ou une forme en -self pour la même personne. Exemple : « She sees him. It is late. »
  de: >-
    Ein Pronomen steht anstelle eines Nomens und passt zu ihm. Subjekt sind I, he, she, we usw.; Objekt sind
    me, him, her, us oder, bei derselben Person, eine Form mit -self. Zum Beispiel: „She sees him. It is
    late.“
  uk: >-
    Займенник стоїть замість іменника й узгоджується з ним. Підмет — це I, he, she, we тощо; додаток — me,
    him, her, us або форма із -self, якщо це та сама особа. Наприклад: «She sees him. It is late.»
  zh: >-
    代词代替名词，要和它一致。作主语用 I、he、she、we 等；作宾语用 me、him、her、us 等，指自己时用 -self 形式。例如：“She sees him. It is late.”
  ar: >-
    الضمير يحل محل الاسم ويطابقه. للفاعل نستخدم مثل I وhe وshe وwe، وللمفعول me وhim وher وus، أو صيغة self
    إذا كان الشخص نفسه. مثال: «She sees him. It is late.‎»
