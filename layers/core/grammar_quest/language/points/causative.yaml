level: B2
order: 3
titles:
  en: Have something done
  es: "Encargar algo: have something done"
  pt: "Mandar fazer: have something done"
  fr: "Faire faire : have something done"
  de: "Etwas machen lassen: have something done"
  uk: "Дія на замовлення: have something done"
  zh: 请人做某事：have something done
  ar: "تكليف الغير بعمل: have something done"
patterns:
  - lemma: have get
    verb: {passive: no}
    mark: yes
    either:
      - with:
          - relation: ccomp xcomp oprd
            tag: VBN VBD
            side: after
            without: [{relation: aux auxpass mark}, {relation: dobj}]
            either: [{with: [subject]}, {head: {with: [object]}}]
            unless:
              - {word: left called named}
              - {word: closed shut crossed folded, head: {lemma: have}}
              - {word: made, with: [{word: of}]}
            mark: yes
      # A parser may hang the participle on the object. "Has a dog called Rex" does hang there.
      - with:
          - relation: dobj
            with:
              - {relation: poss}
              - {relation: acl, tag: VBN, unless: [{word: left called named}], mark: yes}
      # Had the vet look at it, got him to help
      - with: [{relation: ccomp, tag: VB, verb: {tense: none}, with: [subject], mark: yes}]
      - {lemma: get, with: [{relation: dobj, tag: PRP NNP}, marked_infinitive], unless: [have_got]}
      # Only a verb with an object of its own tells "gets a boy to read it" from "gets a book to read".
      - lemma: get
        unless: [have_got]
        either:
          - with: [{relation: dobj, with: [{relation: relcl, tag: VB, with: [{relation: dobj}], without: [subject], mark: yes}]}]
          - with: [{relation: dobj}, {relation: ccomp xcomp, tag: VB, with: [{relation: dobj}], without: [subject], mark: yes}]
      # Gets a painting made for him
      - lemma: get
        unless: [have_got]
        with: [{relation: dobj, with: [{relation: acl, tag: VBN, with: [{word: by for}], mark: yes}]}]
examples:
  - The pirate had his beard trimmed.
  - We are getting the sofa cleaned.
  - She got her brother to cook.
  - He gets an artist to paint it for him.
  - The king gets a painting made for him.
counterexamples:
  - She gets a book to read.
  - The pirate has a broken arm.
  - The pirate had trimmed his beard.
  - He has a parrot called Biscuit.
mistakes:
  - types: tense verb_form agreement word_choice fragment preposition word_order
    at: {either: [to, {tag: VB VBN VBD}], unless: [{lemma: have get}]}
  - {types: tense verb_form agreement word_choice fragment preposition, removed: to be been}
rule:
  en: >-
    When someone else does it, use “have” or “get”, the thing, then the third form. With the person, it is
    “have someone do” but “get someone to do”. Like this: “I had my hair cut.”
  es: >-
    Si lo hace otra persona, usa «have» o «get», la cosa y luego el participio. Si nombras a la persona, es
    «have someone do», pero «get someone to do». Por ejemplo: «I had my hair cut.»
  pt: >-
    Quando outra pessoa faz, use “have” ou “get”, a coisa e depois o particípio. Com a pessoa, é “have
    someone do”, mas “get someone to do”. Por exemplo: “I had my hair cut.”
  fr: >-
    Quand un autre le fait, utilise « have » ou « get », la chose, puis le participe passé. Avec la personne,
    c’est « have someone do », mais « get someone to do ». Exemple : « I had my hair cut. »
  de: >-
    Macht es jemand anderes, nimmst du „have“ oder „get“, die Sache und dann die dritte Verbform. Mit der
    Person heißt es „have someone do“, aber „get someone to do“. Zum Beispiel: „I had my hair cut.“
  uk: >-
    Коли це робить хтось інший, вживай «have» чи «get», далі предмет і третю форму дієслова. З особою кажуть
    «have someone do», але «get someone to do». Наприклад: «I had my hair cut.»
  zh: >-
    表示由别人来做，用“have”或“get”加事物，再加过去分词。说出做事的人时，用“have someone do”或“get someone to do”。例如：“I had my hair cut.”
  ar: >-
    عندما يقوم غيرك بالعمل نستخدم «have» أو «get»، ثم الشيء، ثم التصريف الثالث. ومع ذكر الشخص نقول «have
    someone do» أو «get someone to do». مثال: «I had my hair cut.‎»
contrast:
  - {text: The king is washing his car.}
  - {text: The king is having his car washed., picture: A king is sitting on a chair. A monkey is washing a car.}
practice:
  words:
    job:
      - {word: wash, also: clean, objects: [car, bus, tractor, boat, elephant, horse, cow, pig, dinosaur]}
      - {word: paint, also: paint, objects: [car, bus, boat, house, door]}
      - {word: repair, also: fix, objects: [car, bike, tractor, piano, television]}
  exercises:
    - slots: {who: person, helper: [robot, monkey, penguin], job: job, what: job.objects, wrong: job.objects}
      prompt:
        en: The owner has a helper for this job. What is being done right now?
        es: Esta persona tiene un ayudante para la tarea. ¿Qué le están haciendo ahora mismo?
        pt: Esta pessoa tem um ajudante para a tarefa. O que estão fazendo para ela agora?
        fr: Cette personne a quelqu’un pour ce travail. Que fait-elle faire en ce moment ?
        de: Diese Person hat Hilfe für die Arbeit. Was lässt sie gerade machen?
        uk: Ця особа має помічника для цієї роботи. Що для неї роблять просто зараз?
        zh: 主人请了帮手来干活。现在正让帮手做什么？
        ar: لهذا الشخص مساعد يقوم بالعمل. ما الذي يُنجَز له الآن؟
      start: The {who} is having
      picture: "{who:a} is sitting on a chair. {helper:a} is {job:ing} {what:a}."
      answers:
        - The {who} is having {who:his} {what} {job:done} by {helper:a}.
        - The {who} is having the {what} {job.also:done}.
      cues: [have, "{who:his}", "{what}", "{job}"]
      fault: The {who} is having {who:his} {what} {job} by {helper:a}.
      miss: The {who} is having {who:his} {wrong} {job:done}.
    - slots: {who: person, helper: [robot, monkey, penguin], job: job, what: job.objects, wrong: job.objects}
      prompt:
        en: The small picture was yesterday. What job did the owner have someone else do?
        es: El dibujo pequeño es de ayer. ¿Qué trabajo encargó su dueño a otro?
        pt: A imagem pequena é de ontem. Que serviço o dono mandou fazer?
        fr: La petite image, c’était hier. Quel travail le propriétaire a-t-il fait faire ?
        de: Das kleine Bild war gestern. Was hat die Person machen lassen?
        uk: На малому малюнку — учора. Яку роботу власник доручив іншому?
        zh: 小图是昨天。主人请别人做了什么？
        ar: الصورة الصغيرة كانت أمس. ما العمل الذي كلّف المالكُ غيرَه به؟
      start: The {who} had
      picture: A happy {who} is next to a shiny {what}.
      earlier: ["{helper:a} is {job:ing} {what:a}."]
      answers: ["The {who} had {who:his} {what} {job:done} by {helper:a}.", "The {who} had the {what} {job.also:done}."]
      cues: [have, "{who:his}", "{what}", "{job}"]
      fault: The {who} had {who:his} {what} {job} by {helper:a}.
      miss: The {who} had {who:his} {wrong} {job:done}.
