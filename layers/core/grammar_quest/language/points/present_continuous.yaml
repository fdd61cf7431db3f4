level: A1
order: 5
title: Present continuous
patterns:
  - tag: VBG
    verb: {tense: present, modal: none, perfect: no, continuous: yes}
    unless: [going_to]
    mark: yes
  - {tag: VBN, verb: {tense: present, modal: none, perfect: no, continuous: yes}, mark: yes}
examples:
  - The chef is stirring the soup.
  - Are you listening?
  - We are going to the zoo.
counterexamples:
  - The film is boring.
  - It is going to snow.
  - The chef was stirring the soup.
mistakes:
  - {types: tense verb_form agreement word_choice fragment}
  - {types: tense verb_form agreement word_choice fragment, removed: do does be will to}
rule:
  en: >-
    For what is happening now, use am, is or are, to match the subject, and a verb with -ing. “Not” goes
    after am, is or are. Like this: “The cat is sleeping.”
  es: >-
    Para lo que pasa ahora, usa am, is o are, según el sujeto, y un verbo con -ing. «Not» va después de am,
    is o are. Por ejemplo: «The cat is sleeping.»
  pt: >-
    Para o que está acontecendo agora, use am, is ou are, conforme o sujeito, e um verbo com -ing. “Not” vem
    depois de am, is ou are. Por exemplo: “The cat is sleeping.”
  fr: >-
    Pour ce qui se passe en ce moment, utilise am, is ou are, selon le sujet, et un verbe en -ing. « Not » se
    place après am, is ou are. Exemple : « The cat is sleeping. »
  de: >-
    Für das, was gerade passiert, nimmst du je nach Subjekt am, is oder are und ein Verb mit -ing. „Not“
    steht nach am, is oder are. Zum Beispiel: „The cat is sleeping.“
  uk: >-
    Про те, що відбувається зараз, кажи так: am, is чи are (залежно від підмета) і дієслово з -ing. «Not»
    стоїть після am, is чи are. Наприклад: «The cat is sleeping.»
  zh: >-
    表示正在发生的事，按主语选用 am、is 或 are，再加动词的 -ing 形式。“Not”放在 am、is、are 后面。例如：“The cat is sleeping.”
  ar: >-
    لما يحدث الآن نستخدم am أو is أو are بحسب الفاعل، ثم فعلًا ينتهي بـ ing. وتأتي «not» بعد الفعل المساعد.
    مثال: «The cat is sleeping.‎»
