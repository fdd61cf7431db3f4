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
contrast:
  - {text: The sheep is angry., picture: One sheep is angry.}
  - {text: The sheep are angry., picture: Three sheep are angry.}
practice:
  words:
    feeling:
      - {word: happy, wrong: sad}
      - {word: sad, wrong: happy}
      - {word: angry, wrong: happy}
      - {word: scared, wrong: happy}
  exercises:
    - slots: {who: person animal, mood: feeling}
      prompt:
        en: Happy, sad, angry or scared? Look at the face.
        es: ¿«Happy», «sad», «angry» o «scared»? Mira la cara.
        pt: “Happy”, “sad”, “angry” ou “scared”? Olhe o rosto.
        fr: « Happy », « sad », « angry » ou « scared » ? Regarde le visage.
        de: „Happy“, „sad“, „angry“ oder „scared“? Sieh dir das Gesicht an.
        uk: «Happy», «sad», «angry» чи «scared»? Подивися на обличчя.
        zh: 是“happy”“sad”“angry”还是“scared”？看看表情。
        ar: "انظر إلى الوجه واختر: «happy» أم «sad» أم «angry» أم «scared»؟"
      start: The {who}
      use: am / is / are
      answers: ["The {who} is {mood}.", "The {who} is very {mood}."]
      cues: ["{who}", be, "{mood}"]
      fault: The {who} are {mood}.
      miss: The {who} is {mood.wrong}.
    - slots: {who: animal vehicle, count: [two, three], colour: colour, wrong: colour}
      prompt:
        en: What colour are they?
        es: ¿De qué color son?
        pt: De que cor são?
        fr: De quelle couleur sont-ils ?
        de: Welche Farbe haben sie?
        uk: Якого вони кольору?
        zh: 它们是什么颜色的？
        ar: ما لونها؟
      start: The {who:plural}
      picture: There are {count} {colour} {who:plural}.
      answers: ["The {who:plural} are {colour}.", "The {count} {who:plural} are {colour}."]
      cues: ["{who:plural}", be, "{colour}"]
      fault: The {who:plural} is {colour}.
      miss: The {who:plural} are {wrong}.
    - slots: {who: person, pet: animal, place: place, wrong: [in the bathroom, in the hospital, on the moon]}
      prompt:
        en: Here are two friends. Where are they?
        es: Aquí hay dos amigos. ¿Dónde están?
        pt: Aqui estão dois amigos. Onde eles estão?
        fr: Voici deux amis. Où sont-ils ?
        de: Hier sind zwei Freunde. Wo sind sie?
        uk: Ось двоє друзів. Де вони?
        zh: 这是两个好朋友。他们在哪里？
        ar: هذان صديقان. أين هما؟
      start: The {who} and the {pet}
      answers: ["The {who} and the {pet} are {place.at}.", "They are {place.at}."]
      cues: ["{who}", "{pet}", be, "{place}"]
      fault: The {who} and the {pet} is {place.at}.
      miss: The {who} and the {pet} are {wrong}.
