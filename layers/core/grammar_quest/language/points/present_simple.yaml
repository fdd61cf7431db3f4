level: A1
order: 4
titles:
  en: Present simple
  es: Presente simple
  pt: Presente simples
  fr: Le présent simple
  de: Die einfache Gegenwart
  uk: Теперішній простий час
  zh: 一般现在时
  ar: المضارع البسيط
patterns:
  - verb: {tense: present}
    is: simple
    with: [subject]
    unless: [{lemma: be}]
    mark: yes
  - verb: {tense: present}
    relation: conj
    is: simple
    unless: [{lemma: be}, {tag: VB, head: {without: [subject]}}]
    mark: yes
examples:
  - The detective examines the desk.
  - Owls don't sleep at night.
  - Does he cook?
counterexamples:
  - The detective is examining the desk.
  - Don't touch the cake.
  - She can cook.
mistakes:
  - {types: tense verb_form agreement word_choice fragment}
  - {types: tense verb_form agreement word_choice fragment, removed: am is are do does will to}
rule:
  en: >-
    The present simple tells facts, habits and stories set in the present. With he, she or it the verb takes
    -s, but after “do” or “does” it stays plain. Like this: “He walks. He doesn’t run.”
  es: >-
    El presente simple cuenta hechos, costumbres e historias en presente. Con he, she o it el verbo lleva -s,
    pero tras «do» o «does» no cambia. Por ejemplo: «He walks. He doesn’t run.»
  pt: >-
    O presente simples conta fatos, hábitos e histórias no presente. Com he, she ou it o verbo ganha -s, mas
    depois de “do” ou “does” não muda. Por exemplo: “He walks. He doesn’t run.”
  fr: >-
    Le présent simple exprime des faits, des habitudes ou un récit au présent. Avec he, she ou it, le verbe
    prend un -s, sauf après « do » ou « does ». Exemple : « He walks. He doesn’t run. »
  de: >-
    Das Simple Present steht für Tatsachen, Gewohnheiten und Geschichten in der Gegenwart. Bei he, she, it
    bekommt das Verb ein -s, nach „do“ oder „does“ aber nicht. Zum Beispiel: „He walks. He doesn’t run.“
  uk: >-
    Present Simple описує факти, звички й події розповіді в теперішньому часі. З he, she, it дієслово має -s,
    але після «do» чи «does» не змінюється. Наприклад: «He walks. He doesn’t run.»
  zh: >-
    一般现在时表示事实、习惯，也用来讲现在的故事。主语是 he、she、it 时动词加 -s，但在“do”或“does”后用原形。例如：“He walks. He doesn’t run.”
  ar: >-
    المضارع البسيط للحقائق والعادات والقصص التي تُروى في الحاضر. نضيف s إلى الفعل مع he وshe وit، لكنه يبقى
    مجردًا بعد «do» أو «does». مثال: «He walks. He doesn’t run.‎»
