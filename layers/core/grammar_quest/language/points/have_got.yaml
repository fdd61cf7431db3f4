level: A1
order: 3
titles:
  en: Have got
  es: "Tener: have got"
  pt: "Ter: have got"
  fr: "Avoir : have got"
  de: "Haben: have got"
  uk: "Мати: have got"
  zh: 表示拥有的 have got
  ar: الملكية مع have got
patterns:
  - word: got
    is: have_got
    verb: {}
    without: [infinitive]
    either: [{with: [object]}, {verb: {question: yes}}]
    mark: yes
examples:
  - The pirate has got a map.
  - I haven't got a ticket.
  - Have they got a garden?
counterexamples:
  - She got a letter.
  - We have got to hurry.
mistakes:
  - {types: tense verb_form agreement word_choice fragment word_order}
  - {types: tense verb_form agreement word_choice fragment, removed: do does don't doesn't am is are}
rule:
  en: >-
    “Have got” says what someone has; with he, she or it, use “has got”. Questions and negatives need no
    “do”. Like this: “She hasn’t got a bike.”
  es: >-
    «Have got» dice lo que alguien tiene; con he, she o it se usa «has got». Las preguntas y las negaciones
    no llevan «do». Por ejemplo: «She hasn’t got a bike.»
  pt: >-
    “Have got” diz o que alguém tem; com he, she ou it, use “has got”. Perguntas e negativas não levam “do”.
    Por exemplo: “She hasn’t got a bike.”
  fr: >-
    « Have got » dit ce qu’on a ; avec he, she ou it, utilise « has got ». Pas de « do » dans les questions
    ni les négations. Exemple : « She hasn’t got a bike. »
  de: >-
    „Have got“ sagt, was jemand hat; bei he, she, it heißt es „has got“. Fragen und Verneinungen brauchen
    kein „do“. Zum Beispiel: „She hasn’t got a bike.“
  uk: >-
    «Have got» означає «мати»; з he, she, it вживай «has got». У запитаннях і запереченнях «do» не потрібне.
    Наприклад: «She hasn’t got a bike.»
  zh: >-
    “Have got”表示拥有，主语是 he、she、it 时用“has got”。疑问句和否定句不用“do”。例如：“She hasn’t got a bike.”
  ar: >-
    تدل «have got» على الملكية، ومع he وshe وit نقول «has got». لا نحتاج إلى «do» في السؤال والنفي. مثال:
    «She hasn’t got a bike.‎»
