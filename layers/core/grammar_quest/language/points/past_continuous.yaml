level: A2
order: 2
titles:
  en: Past continuous
  es: Pasado continuo
  pt: Passado contínuo
  fr: Le prétérit continu
  de: Die Verlaufsform der Vergangenheit
  uk: Минулий тривалий час
  zh: 过去进行时
  ar: الماضي المستمر
patterns:
  - verb: {tense: past, perfect: no, continuous: yes}
    unless: [going_to, unreal]
    mark: yes
examples:
  - Grandma was knitting when the bell rang.
  - Were they dancing?
counterexamples:
  - The story was exciting.
  - Grandma had been knitting.
mistakes:
  - {types: tense verb_form agreement word_choice fragment}
  - {types: tense verb_form agreement word_choice fragment, removed: did be been to}
rule:
  en: >-
    For what was going on at a moment in the past, use was or were, to match the subject, and a verb with
    -ing. Like this: “They were singing when I came.”
  es: >-
    Para lo que estaba pasando en un momento del pasado, usa was o were, según el sujeto, y un verbo con
    -ing. Por ejemplo: «They were singing when I came.»
  pt: >-
    Para o que estava acontecendo em um momento do passado, use was ou were, conforme o sujeito, e um verbo
    com -ing. Por exemplo: “They were singing when I came.”
  fr: >-
    Pour ce qui était en train de se passer à un moment du passé, utilise was ou were, selon le sujet, et un
    verbe en -ing. Exemple : « They were singing when I came. »
  de: >-
    Für das, was in einem Moment der Vergangenheit gerade ablief, nimmst du je nach Subjekt was oder were und
    ein Verb mit -ing. Zum Beispiel: „They were singing when I came.“
  uk: >-
    Про те, що тривало в певний момент у минулому, кажи так: was чи were (залежно від підмета) і дієслово з
    -ing. Наприклад: «They were singing when I came.»
  zh: >-
    表示过去某个时刻正在进行的事，按主语选用 was 或 were，再加动词的 -ing 形式。例如：“They were singing when I came.”
  ar: >-
    لما كان يجري في لحظة من الماضي نستخدم was أو were بحسب الفاعل، ثم فعلًا ينتهي بـ ing. مثال: «They were
    singing when I came.‎»
