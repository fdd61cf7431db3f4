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
contrast:
  - {text: The queen is playing the guitar.}
  - text: The queen was playing the guitar.
    picture: A queen is sleeping on a sofa.
    earlier: [{picture: The queen is playing the guitar., clock: "8:00"}]
practice:
  words:
    group: [king, clown, cowboy, farmer, chef, wizard, queen, princess, witch, pirate, doctor, robot]
    pastime: [run, dance, swim, cry]
  exercises:
    - slots: {who: person, deed: deed, wrong: deed, time: time}
      prompt:
        en: This was yesterday. What was the {who} doing at that moment?
        es: Esto fue ayer. ¿Qué estaba pasando en ese momento?
        pt: Isto foi ontem. O que estava acontecendo naquele momento?
        fr: C’était hier. Qu’était-il en train de se passer à ce moment-là ?
        de: Das war gestern. Was war in diesem Moment gerade im Gange?
        uk: Це було вчора. Що саме відбувалося в ту мить?
        zh: 这是昨天。那一刻正在发生什么？
        ar: كان هذا أمس. ماذا كان يجري في تلك اللحظة؟
      start: At {time} the {who}
      use: -ing
      picture: The {who} is {deed:ing}.
      clock: "{time.clock}"
      answers: ["At {time} the {who} was {deed:ing}."]
      cues: ["{who}", be, "{deed:verb}", "{deed:last}"]
      fault: At {time} the {who} were {deed:ing}.
      miss: At {time} the {who} was {wrong:ing}.
    - slots: {who: group, deed: pastime, wrong: pastime, weather: [rain, snow]}
      prompt:
        en: What were they doing at that moment?
        es: ¿Qué estaban haciendo en ese momento?
        pt: O que eles estavam fazendo naquele momento?
        fr: Qu’étaient-ils en train de faire à ce moment-là ?
        de: Was machten sie in diesem Moment gerade?
        uk: Що вони саме робили в ту мить?
        zh: 那一刻他们正在做什么？
        ar: ماذا كانوا يفعلون في تلك اللحظة؟
      start: When it started to {weather}, the {who:plural}
      use: -ing
      picture: Two {who:plural} are {deed:ing}. It is {weather:ing}.
      answers: ["When it started to {weather}, the {who:plural} were {deed:ing}."]
      cues: ["{who:plural}", be, "{deed}"]
      fault: When it started to {weather}, the {who:plural} was {deed:ing}.
      miss: When it started to {weather}, the {who:plural} were {wrong:ing}.
    - slots: {who: animal, food: food, wrong: [apple, banana, pizza, carrot]}
      prompt:
        en: You came home and saw this! What was happening?
        es: ¡Llegaste a casa y viste esto! ¿Qué estaba pasando?
        pt: Você chegou em casa e viu isto! O que estava acontecendo?
        fr: En rentrant chez toi, tu as vu ça ! Qu’était-il en train de se passer ?
        de: Du kamst nach Hause und sahst das! Was war gerade im Gange?
        uk: Ти вдома, на порозі — і тут таке! Що відбувалося в ту мить?
        zh: 你回到家时看到了这一幕！当时正在发生什么？
        ar: عدت إلى البيت ورأيت هذا! ماذا كان يجري؟
      start: When I came home, the {who}
      use: -ing
      background: kitchen
      picture: The {who} is eating {food:a}.
      answers:
        - When I came home, the {who} was eating {food:a}.
        - When I came home, the {who} was eating my {food}.
      cues: ["{who}", be, eat, "{food}"]
      fault: When I came home, the {who} was eat {food:a}.
      miss: When I came home, the {who} was eating {wrong:a}.
