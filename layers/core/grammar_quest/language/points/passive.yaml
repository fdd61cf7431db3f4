level: B1
order: 4
titles:
  en: The passive
  es: La voz pasiva
  pt: A voz passiva
  fr: La voix passive
  de: Das Passiv
  uk: Пасивний стан
  zh: 被动语态
  ar: المبني للمجهول
patterns:
  - {verb: {passive: yes}, with: [{relation: agent}], unless: [{word: surrounded}], mark: yes}
  - verb: {passive: yes}
    mark: yes
    unless:
      # These are adjectives, or set phrases that are learnt long before the passive.
      - word: >-
          amazed annoyed based born bored confused crowded delighted disappointed divorced dressed
          embarrassed engaged excited exhausted frightened gone interested located married pleased satisfied
          scared seated shocked situated stuck supposed surprised surrounded terrified tired undressed worried
      - {word: allowed, with: [infinitive]}
      - {word: used, next: {word: to}, without: [{relation: xcomp advcl, tag: VB}]}
      - {word: known, with: [{relation: prep, word: for as}]}
      - {word: made, with: [{relation: prep, word: of}]}
      - {word: called named, verb: {perfect: no, modal: none}, with: [{relation: oprd}]}
      - {word: left, with: [{is: subject, word: much many nothing none}]}
      - {word: closed locked broken lost, is: guess, verb: {perfect: no}}
      # These tell a state, unless something shows that it is an event.
      - verb: {tense: present past, modal: none, perfect: no, continuous: no}
        either:
          - word: closed covered done filled finished locked lost packed parked shut stuffed tied
          - {word: broken burnt hidden hurt injured torn, verb: {tense: present}}
          - {word: painted coloured colored, verb: {tense: present}, with: [{relation: oprd}]}
        without:
          - {relation: npadvmod, unless: [{lemma: today}]}
          - {relation: prep, is: of_time, unless: [{head: {word: closed}}]}
          - {relation: advmod, either: [{ending: ly}, {word: ago always often}]}
          - {relation: auxpass, lemma: get, unless: [{head: {word: lost}}]}
examples:
  - The biscuit was taken by a mouse.
  - The ship is being painted.
  - Tea is grown in India.
counterexamples:
  - The mouse is tired.
  - The museum is closed.
  - I am used to the cold.
  - The mouse has taken the biscuit.
mistakes:
  - {types: tense verb_form agreement word_choice fragment}
  - {types: preposition word_choice, within: sentence, at: {word: by, relation: agent}}
rule:
  en: >-
    When something is done to the subject, use “be”, matching the subject and the time, and the verb’s third
    form. “By” says who does it. Like this: “The cake was eaten by a mouse.”
  es: >-
    Cuando el sujeto recibe la acción, usa «be», según el sujeto y el tiempo, y el participio. «By» dice
    quién la hace. Por ejemplo: «The cake was eaten by a mouse.»
  pt: >-
    Quando o sujeito recebe a ação, use “be”, conforme o sujeito e o tempo, e o particípio. “By” diz quem a
    faz. Por exemplo: “The cake was eaten by a mouse.”
  fr: >-
    Quand le sujet subit l’action, utilise « be », accordé et au bon temps, et le participe passé. « By » dit
    qui agit. Exemple : « The cake was eaten by a mouse. »
  de: >-
    Wird mit dem Subjekt etwas gemacht, nimmst du „be“, passend zu Subjekt und Zeit, und die dritte Verbform.
    „By“ sagt, von wem. Zum Beispiel: „The cake was eaten by a mouse.“
  uk: >-
    Коли дію виконують над підметом, вживай «be» у потрібній особі й часі та третю форму дієслова. «By»
    вказує, хто її виконує. Наприклад: «The cake was eaten by a mouse.»
  zh: >-
    主语是动作的承受者时，用“be”加过去分词，“be”随主语和时态变化。“By”引出做动作的人。例如：“The cake was eaten by a mouse.”
  ar: >-
    عندما يقع الفعل على المتحدَّث عنه نستخدم «be» بالصيغة والزمن المناسبين، ثم التصريف الثالث. وتبيّن «by» من
    قام به. مثال: «The cake was eaten by a mouse.‎»
contrast:
  - {text: The dog is chasing the clown.}
  - {text: The dog is being chased by the clown., picture: A clown is chasing a dog.}
practice:
  words:
    handling:
      - {word: eat, objects: food}
      - {word: ride, objects: mount}
      - {word: wash, objects: [car, bus, elephant, horse, cow, pig, dinosaur]}
      - {word: chase, objects: small_animal}
      - {word: kick, objects: [ball, box]}
    job:
      - {word: wash, also: clean, objects: [car, bus, tractor, boat]}
      - {word: paint, also: paint, objects: [car, boat, house, door]}
      - {word: repair, also: fix, objects: [car, bike, piano, television]}
  exercises:
    - slots: {who: person, verb: handling, object: verb.objects, other: [robot, monkey, bear]}
      prompt:
        en: What is being done right now, and by whom?
        es: ¿Qué le están haciendo ahora mismo, y quién?
        pt: O que está sendo feito agora, e por quem?
        fr: Que lui fait-on en ce moment, et qui le fait ?
        de: Was wird gerade gemacht, und von wem?
        uk: Що з цим роблять просто зараз і хто?
        zh: 它现在正在被谁怎么样？
        ar: ما الذي يُفعَل به الآن، ومن يفعله؟
      start: The {object}
      picture: "{who:a} is {verb:ing} {object:a}."
      answers: ["The {object} is being {verb:done} by {who:a}.", "The {object} is being {verb:done} by the {who}."]
      cues: ["{object}", be, being, "{verb}", by, "{who}"]
      fault: The {object} is being {verb} by {who:a}.
      miss: The {object} is being {verb:done} by {other:a}.
    - slots: {who: animal person, food: food, other: animal}
      prompt: &done
        en: The small picture was yesterday. What was done, and by whom?
        es: El dibujo pequeño es de ayer. ¿Qué se hizo, y quién lo hizo?
        pt: A imagem pequena é de ontem. O que foi feito, e por quem?
        fr: La petite image, c’était hier. Qu’est-ce qui a été fait, et par qui ?
        de: Das kleine Bild war gestern. Was wurde gemacht, und von wem?
        uk: На малому малюнку — учора. Що було зроблено і ким?
        zh: 小图是昨天。它被谁怎么样了？
        ar: الصورة الصغيرة كانت أمس. ما الذي فُعِل، ومن فعله؟
      start: The {food}
      picture: A plate is on a table.
      earlier: ["{who:a} is eating {food:a}."]
      answers: ["The {food} was eaten by {who:a}.", "The {food} was eaten by the {who} yesterday."]
      cues: ["{food}", be, eat, by, "{who}"]
      fault: The {food} was ate by {who:a}.
      miss: The {food} was eaten by {other:a}.
    - slots: {who: [robot, monkey, penguin, clown, king, witch, pirate], job: job, what: job.objects, other: [bear, rabbit]}
      prompt: *done
      start: The {what}
      picture: There is a shiny {what}.
      earlier: ["{who:a} is {job:ing} {what:a}."]
      answers: ["The {what} was {job:done} by {who:a}.", "The {what} was {job.also:done} by the {who} yesterday."]
      cues: ["{what}", be, "{job}", by, "{who}"]
      fault: The {what} was {job} by {who:a}.
      miss: The {what} was {job:done} by {other:a}.
