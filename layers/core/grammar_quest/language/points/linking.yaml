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
