level: A1
order: 11
titles:
  en: Can and can't
  es: Can y can't
  pt: Can e can't
  fr: Can et can't
  de: Can und can't
  uk: Can і can't
  zh: Can 和 can't
  ar: "القدرة: can وcan't"
patterns:
  - {verb: {modal: can}, with: [modal], unless: [guess]}
  - verb: {modal: could, perfect: no}
    with: [modal]
    without: [condition]
    unless: [guess, unreal]
  - {lemma: can, tag: MD, verb: {}, mark: yes}
examples:
  - The parrot can talk.
  - I can't find my boots.
  - Could you pass the salt?
counterexamples:
  - He opens a can of beans.
  - That can't be the answer.
mistakes:
  - {types: tense verb_form agreement word_choice fragment}
  - {types: tense verb_form agreement word_choice fragment preposition, removed: to do does don't doesn't}
  - types: tense verb_form agreement word_choice fragment
    within: sentence
    at: {tag: VB, verb: {modal: can could}, without: [condition], unless: [unreal]}
  - types: tense verb_form agreement word_choice fragment
    removed: can can't cannot
    within: any
    at: {word: able}
rule:
  en: >-
    “Can” takes a plain verb, with no -s, “to” or “do”. Its past is “could”, and after “will” we say “be able
    to”. Like this: “She can’t swim.”
  es: >-
    «Can» va con el verbo en forma básica, sin -s, «to» ni «do». Su pasado es «could», y tras «will» se dice
    «be able to». Por ejemplo: «She can’t swim.»
  pt: >-
    “Can” vem com o verbo na forma básica, sem -s, “to” nem “do”. O passado é “could”, e depois de “will” se
    diz “be able to”. Por exemplo: “She can’t swim.”
  fr: >-
    « Can » est suivi de la base verbale, sans -s, « to » ni « do ». Son passé est « could », et après
    « will » on dit « be able to ». Exemple : « She can’t swim. »
  de: >-
    „Can“ steht mit der Grundform, ohne -s, „to“ oder „do“. Die Vergangenheit ist „could“, und nach „will“
    sagt man „be able to“. Zum Beispiel: „She can’t swim.“
  uk: >-
    «Can» вживають із початковою формою дієслова, без -s, «to» чи «do». У минулому це «could», а після «will»
    — «be able to». Наприклад: «She can’t swim.»
  zh: >-
    “Can”后面接动词原形，不加 -s，也不用“to”或“do”。过去式是“could”，在“will”后要说“be able to”。例如：“She can’t swim.”
  ar: >-
    يأتي بعد «can» فعل مجرد، بلا s ولا «to» ولا «do». ماضيها «could»، وبعد «will» نقول «be able to». مثال:
    «She can’t swim.‎»
