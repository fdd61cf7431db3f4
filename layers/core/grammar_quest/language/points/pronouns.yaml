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
contrast:
  - {text: She is chasing him., picture: A girl is chasing a boy.}
  - {text: He is chasing her., picture: A boy is chasing a girl.}
practice:
  exercises:
    - slots: {who: [boy, girl, king, queen, cowboy, princess], verb: action, what: verb.objects, place: [in the park, on the beach, on the farm, in the forest], wrong: [in the bathroom, in the kitchen]}
      prompt:
        en: What is happening? Don't name the person.
        es: ¿Qué está pasando? No nombres a la persona.
        pt: O que está acontecendo? Não diga quem é a pessoa.
        fr: Que se passe-t-il ? Ne nomme pas la personne.
        de: Was passiert gerade? Nenne die Person nicht.
        uk: Що відбувається? Не називай людину.
        zh: 正在发生什么？不要说出这个人是谁。
        ar: ماذا يحدث؟ لا تذكر اسم الشخص.
      use: he / she / they
      picture: The {who} is {verb:ing} {what:a} {place}.
      answers: ["{who:he} is {verb:ing} {what:a} {place}.", "{who:he} is {verb:ing} the {what}."]
      cues: [be, "{verb}", "{what}"]
      fault: "{who:him} is {verb:ing} {what:a}."
      miss: "{who:he} is {verb:ing} {what:a} {wrong}."
    - slots: {who: person, verb: [{word: eat, objects: food}, {word: ride, objects: mount}, {word: wash, objects: vehicle}], what: verb.objects}
      prompt: &again
        en: Finish the sentence with what is happening. Don't say the same nouns again.
        es: Termina la frase con lo que está pasando. No repitas los sustantivos.
        pt: Termine a frase com o que está acontecendo. Não repita os substantivos.
        fr: Termine la phrase avec ce qui se passe. Ne répète pas les noms.
        de: Beende den Satz mit dem, was gerade passiert. Wiederhole die Nomen nicht.
        uk: "Закінчи речення: що відбувається? Не повторюй іменників."
        zh: 补全句子，说说正在发生什么。不要重复名词。
        ar: أكمل الجملة بما يحدث. لا تكرر الأسماء.
      start: The {who} has {what:a}, and
      picture: The {who} is {verb:ing} {what:a}.
      answers: ["The {who} has {what:a}, and {who:he} is {verb:ing} it."]
      cues: ["{who}", have, "{what}", and, "{verb}"]
      fault: The {who} has {what:a}, and {who:him} is {verb:ing} it.
      miss: The {who} has {what:a}, and {who:he} is kicking it.
    - slots: {who: person, beast: animal, wrong: animal}
      prompt: *again
      start: The {who} is running, and the {beast}
      picture: The {beast} is chasing the {who}.
      answers: ["The {who} is running, and the {beast} is chasing {who:him}.", "The {beast} is running after {who:him}.", "The {beast} wants to catch {who:him}.", "The {beast} wants to eat {who:him}."]
      cues: ["{who}", run, and, "{beast}", chase]
      fault: The {who} is running, and the {beast} is chasing {who:he}.
      miss: The {who} is running, and the {wrong} is chasing {who:him}.
