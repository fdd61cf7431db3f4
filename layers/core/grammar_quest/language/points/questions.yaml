level: A1
order: 12
titles:
  en: Questions
  es: Preguntas
  pt: Perguntas
  fr: Les questions
  de: Fragen
  uk: Запитання
  zh: 疑问句
  ar: الأسئلة
patterns:
  # The order of the subject and the first verb makes a question, so the subject is marked too.
  - {verb: {question: yes}, with: [{is: subject, mark: yes}], mark: yes}
  - {verb: {question: yes}, relation: ROOT, mark: yes}
  - tag: WP WRB WDT WP$
    mark: yes
    either: [{head: {verb: {question: yes}}}, {head: {head: {verb: {question: yes}}}}]
examples:
  - Where does the octopus live?
  - Is the soup hot?
  - Who took the biscuit?
counterexamples:
  - I know where the octopus lives.
  - What a big cake!
mistakes:
  - {types: word_order}
  - {types: word_order verb_form agreement word_choice fragment, at: {lemma: do, relation: aux}}
  - {types: word_choice pronoun, at: {tag: WP WRB WDT WP$}}
  - {types: tense verb_form agreement word_choice fragment pronoun, within: any, at: question_tag}
rule:
  en: >-
    In most questions, “be” or a helping verb goes before the subject. If there is none, add do, does or did,
    and keep the main verb plain. Like this: “What does the cat see?”
  es: >-
    En casi todas las preguntas, «be» o un auxiliar va antes del sujeto. Si no lo hay, añade do, does o did y
    deja el verbo principal en forma básica. Por ejemplo: «What does the cat see?»
  pt: >-
    Na maioria das perguntas, “be” ou um auxiliar vem antes do sujeito. Se não houver, acrescente do, does ou
    did e deixe o verbo principal na forma básica. Por exemplo: “What does the cat see?”
  fr: >-
    Dans la plupart des questions, « be » ou un auxiliaire passe avant le sujet. S’il n’y en a pas, ajoute
    do, does ou did et garde la base verbale. Exemple : « What does the cat see? »
  de: >-
    In den meisten Fragen steht „be“ oder ein Hilfsverb vor dem Subjekt. Gibt es keins, ergänze do, does oder
    did und lass das Vollverb in der Grundform. Zum Beispiel: „What does the cat see?“
  uk: >-
    У більшості запитань «be» або допоміжне дієслово стоїть перед підметом. Якщо його немає, додай do, does
    чи did, а основне дієслово лиши в початковій формі. Наприклад: «What does the cat see?»
  zh: >-
    大多数问句要把“be”或助动词放在主语前。没有的话就加 do、does 或 did，主要动词用原形。例如：“What does the cat see?”
  ar: >-
    في معظم الأسئلة يأتي «be» أو الفعل المساعد قبل الفاعل. فإن لم يوجد نضيف do أو does أو did، ويبقى الفعل
    الأساسي مجردًا. مثال: «What does the cat see?‎»
contrast:
  - {text: The cat is in the box.}
  - {text: "Is the cat in the box?", picture: A puzzled girl is next to a box., asks: {girl: A cat is in a box.}}
practice:
  exercises:
    - slots: {who: small_animal thing, colour: colour, at: [on the table, under the table, on the bed, in the box, on the sofa], reply: ["{at:capital}."]}
      prompt: &reply
        en: Write the question. The answer is “{reply}”
        es: Escribe la pregunta. La respuesta es «{reply}»
        pt: Escreva a pergunta. A resposta é “{reply}”
        fr: Écris la question. La réponse est « {reply} »
        de: Schreibe die Frage. Die Antwort ist „{reply}“
        uk: Напиши запитання. Відповідь — «{reply}»
        zh: 写出问句。回答是“{reply}”
        ar: اكتب السؤال. الجواب هو «{reply}‎»
      picture: The {colour} {who} is {at}.
      answers: ["Where is the {colour} {who}?", "Where is the {who}?", "Where is it?"]
      cues: [where, "{who}", be]
      fault: Where the {who} is?
      miss: What colour is the {who}?
    - slots: {who: person, verb: action, what: verb.objects, reply: ["{what:a:capital}."]}
      prompt: *reply
      picture: The {who} is {verb:ing} {what:a}.
      answers: ["What is the {who} {verb:ing}?", "What does the {who} {verb}?"]
      cues: [what, "{who}", be, "{verb}"]
      fault: What the {who} is {verb:ing}?
      miss: Where is the {who} {verb:ing}?
    - slots: {who: person, pet: small_animal, count: [two, three, four], reply: ["{count:capital}."]}
      prompt: *reply
      picture: The {who} has {count} {pet:plural}.
      answers: ["How many {pet:plural} does the {who} have?", "How many {pet:plural} has the {who} got?", "How many {pet:plural} are there?", "How many {pet:plural} can you see?"]
      cues: [how many, "{pet:plural}", "{who}", have]
      fault: How many {pet:plural} the {who} has?
      miss: Where are the {pet:plural}?
    - slots: {who: person, deed: deed, reply: ["Yes, {who:he} is."], other: stranger}
      prompt:
        en: Ask about what is happening. The answer is “{reply}”
        es: Pregunta por lo que está pasando. La respuesta es «{reply}»
        pt: Pergunte sobre o que está acontecendo. A resposta é “{reply}”
        fr: Pose une question sur ce qui se passe. La réponse est « {reply} »
        de: Frag nach dem, was gerade passiert. Die Antwort ist „{reply}“
        uk: Запитай про те, що відбувається. Відповідь — «{reply}»
        zh: 就正在发生的事提问。回答是“{reply}”
        ar: اسأل عما يحدث. الجواب هو «{reply}‎»
      picture: The {who} is {deed:ing}.
      answers: ["Is the {who} {deed:ing}?", "Is {who:he} {deed:ing}?"]
      cues: ["{who}", be, "{deed:verb}", "{deed:last}"]
      fault: Does the {who} {deed:ing}?
      miss: Is the {other} {deed:ing}?
