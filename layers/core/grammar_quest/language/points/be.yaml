level: A1
order: 1
titles:
  en: The verb be
  es: El verbo be
  pt: O verbo be
  fr: Le verbe be
  de: Das Verb be
  uk: Дієслово be
  zh: 动词 be
  ar: الفعل be
patterns:
  - lemma: be
    verb: {tense: present past, modal: none, perfect: no, continuous: no}
    without: [{relation: expl}]
    mark: yes
examples:
  - The parrot is green.
  - We aren't pirates.
  - Were you at the party?
counterexamples:
  - The parrot is flying.
  - There is a parrot here.
mistakes:
  - {types: tense verb_form agreement word_choice fragment}
  - {types: verb_form agreement word_choice fragment, at: {lemma: be not}}
  - {types: verb_form agreement word_choice fragment, removed: was were, at: {lemma: be}}
  - types: tense verb_form agreement word_choice fragment
    removed: have has had do does don't doesn't didn't
    at: {lemma: be}
rule:
  en: >-
    Use “be” to say what or where someone is, their age or how they feel. It matches the subject (am, is,
    are; was, were in the past). Like this: “She is ten. They are hungry.”
  es: >-
    Usa «be» para decir qué es o dónde está alguien, su edad o cómo se siente. Cambia según el sujeto (am,
    is, are; en pasado, was, were). Por ejemplo: «She is ten. They are hungry.»
  pt: >-
    Use “be” para dizer o que alguém é, onde está, sua idade ou como se sente. Ele muda com o sujeito (am,
    is, are; no passado, was, were). Por exemplo: “She is ten. They are hungry.”
  fr: >-
    « Be » sert à dire ce qu’on est, où on est, son âge ou ce qu’on ressent. Il s’accorde avec le sujet (am,
    is, are ; was, were au passé). Exemple : « She is ten. They are hungry. »
  de: >-
    Mit „be“ sagst du, was, wo oder wie alt jemand ist und wie es ihm geht. Es passt zum Subjekt (am, is,
    are; in der Vergangenheit was, were). Zum Beispiel: „She is ten. They are hungry.“
  uk: >-
    Дієслово «be» каже, ким є людина, де вона, скільки їй років чи як вона почувається. Його форма залежить
    від підмета (am, is, are; у минулому was, were). Наприклад: «She is ten. They are hungry.»
  zh: >-
    说身份、位置、年龄或感受时要用“be”。它随主语变化（am、is、are，过去时用 was、were）。例如：“She is ten. They are hungry.”
  ar: >-
    نستخدم «be» لنذكر صفة الشخص أو مكانه أو عمره أو شعوره. ويتغير مع الفاعل (am وis وare، وفي الماضي was
    وwere). مثال: «She is ten. They are hungry.‎»
