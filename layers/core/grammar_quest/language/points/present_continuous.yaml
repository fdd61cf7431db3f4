level: A1
order: 5
titles:
  en: Present continuous
  es: Presente continuo
  pt: Presente contínuo
  fr: Le présent continu
  de: Die Verlaufsform der Gegenwart
  uk: Теперішній тривалий час
  zh: 现在进行时
  ar: المضارع المستمر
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
contrast:
  - {text: The king rides a horse., picture: A king is standing next to a horse.}
  - {text: The king is riding a horse.}
practice:
  exercises:
    - slots: {who: person, other: stranger, deed: deed}
      prompt: &now
        en: Look! What is happening right now?
        es: ¡Mira! ¿Qué está pasando ahora mismo?
        pt: Olhe! O que está acontecendo agora?
        fr: Regarde ! Que se passe-t-il en ce moment ?
        de: Schau! Was passiert gerade?
        uk: Поглянь! Що відбувається просто зараз?
        zh: 看！现在正在发生什么？
        ar: انظر! ماذا يحدث الآن؟
      start: The {who}
      answers: ["The {who} is {deed:ing}.", "The {who} is {deed:ing} now."]
      cues: ["{who}", be, "{deed:verb}", "{deed:last}"]
      fault: The {who} {deed:ing}.
      miss: The {other} is {deed:ing}.
    - slots: {who: animal, count: [two, three], deed: [sleep, dance, sing, swim], other: [sleep, dance, sing, swim], wrong: number}
      prompt: *now
      start: The {who:plural}
      picture: "{count} {who:plural} are {deed:ing}."
      answers: ["The {who:plural} are {deed:ing}.", "The {count} {who:plural} are {deed:ing}."]
      cues: ["{who:plural}", be, "{deed}"]
      fault: The {who:plural} is {deed:ing}.
      miss: The {wrong} {who:plural} are {deed:ing}.
    - slots: {who: animal, other: animal, food: food}
      prompt: *now
      start: The {who}
      answers: ["The {who} is eating {food:a}.", "The {who} is eating the {food}."]
      cues: ["{who}", be, eat, "{food}"]
      fault: The {who} is eat {food:a}.
      miss: The {other} is eating {food:a}.
