level: A2
order: 13
titles:
  en: Must, have to and should
  es: Must, have to y should
  pt: Must, have to e should
  fr: Must, have to et should
  de: Must, have to und should
  uk: Must, have to і should
  zh: Must、have to 和 should
  ar: "الإلزام والنصيحة: must وhave to وshould"
patterns:
  - {verb: {modal: must should need}, unless: [guess], mark: yes}
  - lemma: have need ought
    verb: {}
    with: [marked_infinitive]
    without: [{relation: dobj, side: after}]
    mark: yes
  - {word: got, is: have_got, verb: {}, with: [marked_infinitive], mark: yes}
  - {word: allowed supposed, with: [marked_infinitive], mark: yes}
  - {word: better, previous: {word: "had 'd", mark: yes}, head: {tag: VB}, mark: yes}
examples:
  - You must wash your hands.
  - The chef has to start again.
  - You shouldn't shout.
  - You must be careful.
counterexamples:
  - The chef must be exhausted.
  - I have a letter to write.
mistakes:
  - {types: tense verb_form agreement word_choice fragment preposition}
  - types: tense verb_form agreement word_choice fragment preposition
    removed: to do does don't doesn't must
rule:
  en: >-
    “Must” and “should” never change and take a plain verb, with no “to” or “do”. “Have to” changes like any
    verb, so use it for the past and after “will”. Like this: “You must stop. She has to wait.”
  es: >-
    «Must» y «should» no cambian y van con el verbo en forma básica, sin «to» ni «do». «Have to» se conjuga
    como cualquier verbo: úsalo en pasado y tras «will». Por ejemplo: «You must stop. She has to wait.»
  pt: >-
    “Must” e “should” não mudam e vêm com o verbo na forma básica, sem “to” nem “do”. “Have to” se conjuga
    como qualquer verbo: use-o no passado e depois de “will”. Por exemplo: “You must stop. She has to wait.”
  fr: >-
    « Must » et « should » sont invariables et suivis de la base verbale, sans « to » ni « do ». « Have to »
    se conjugue : utilise-le au passé et après « will ». Exemple : « You must stop. She has to wait. »
  de: >-
    „Must“ und „should“ ändern sich nie und stehen mit der Grundform, ohne „to“ oder „do“. „Have to“ wird wie
    jedes Verb gebeugt: Nimm es für die Vergangenheit und nach „will“. Zum Beispiel: „You must stop. She has
    to wait.“
  uk: >-
    «Must» і «should» не змінюються, а дієслово після них — у початковій формі, без «to» чи «do». «Have to»
    змінюється, як звичайне дієслово, тож вживай його в минулому й після «will». Наприклад: «You must stop.
    She has to wait.»
  zh: >-
    “Must”和“should”不变形，后接动词原形，不用“to”或“do”。“Have to”像普通动词一样变化，过去时和“will”后要用它。例如：“You must stop. She has to
    wait.”
  ar: >-
    لا تتغير «must» و«should»، وبعدهما فعل مجرد بلا «to» ولا «do». أما «have to» فتتصرف كأي فعل، ونستخدمها
    للماضي وبعد «will». مثال: «You must stop. She has to wait.‎»
contrast:
  - {text: The boy is washing the elephant.}
  - text: The boy has to wash the elephant.
    picture: An angry farmer is next to a sad boy. There is a dirty elephant.
    says: {farmer: The boy is washing the elephant.}
practice:
  words:
    subject: [boy, king, clown, cowboy, farmer, chef, wizard, girl, witch, pirate, robot]
  exercises:
    - slots: {who: person, what: big_animal vehicle, wrong: big_animal}
      prompt:
        en: What a mess! What job is waiting? Use “must” or “have to”.
        es: ¡Qué suciedad! ¿Qué tarea le espera? Usa «must» o «have to».
        pt: Que sujeira! Que tarefa está esperando? Use “must” ou “have to”.
        fr: Quelle saleté ! Quel travail l’attend ? Utilise « must » ou « have to ».
        de: So ein Dreck! Welche Arbeit wartet? Nimm „must“ oder „have to“.
        uk: Який бруд! Яка робота чекає? Ужий «must» або «have to».
        zh: 真脏！有什么活儿要干？用“must”或“have to”。
        ar: يا للاتساخ! ما العمل المطلوب؟ استخدم «must» أو «have to».
      start: The {who}
      picture: A sad {who} is holding a sponge. There is a bucket. There is a dirty {what}.
      answers: ["The {who} has to wash the {what}.", "The {who} must clean the {what}."]
      cues: ["{who}", have to, wash, "{what}"]
      fault: The {who} have to wash the {what}.
      miss: The {who} has to wash the {wrong}.
    - slots: {who: subject, deed: deed, wrong: deed}
      prompt:
        en: The bubble shows the queen’s order. What is it? Use “must” or “have to”.
        es: El globo muestra la orden de la reina. ¿Cuál es? Usa «must» o «have to».
        pt: O balão mostra a ordem da rainha. Qual é? Use “must” ou “have to”.
        fr: La bulle montre l’ordre de la reine. Lequel ? Utilise « must » ou « have to ».
        de: Die Blase zeigt den Befehl der Königin. Wie lautet er? Nimm „must“ oder „have to“.
        uk: У хмаринці — наказ королеви. Який він? Ужий «must» або «have to».
        zh: 气泡里是女王的命令。是什么命令？用“must”或“have to”。
        ar: تُظهر الفقاعة أمر الملكة. ما هو؟ استخدم «must» أو «have to».
      start: The {who}
      picture: A queen is next to a surprised {who}.
      says: {queen: "The {who} is {deed:ing}."}
      answers: ["The {who} must {deed}.", "The {who} has to {deed}."]
      cues: ["{who}", must, "{deed:verb}", "{deed:last}"]
      fault: The {who} must to {deed}.
      miss: The {who} must {wrong}.
    - slots: {who: animal, food: food, wrong: [apple, banana, pizza, carrot]}
      prompt:
        en: The bubble shows the doctor’s advice. What is it?
        es: El globo muestra el consejo de la doctora. ¿Cuál es?
        pt: O balão mostra o conselho da médica. Qual é?
        fr: La bulle montre le conseil de la docteure. Lequel ?
        de: Die Blase zeigt den Rat der Ärztin. Wie lautet er?
        uk: У хмаринці — порада лікарки. Яка вона?
        zh: 气泡里是医生的建议。是什么建议？
        ar: تُظهر الفقاعة نصيحة الطبيبة. ما هي؟
      start: The {who}
      use: should
      picture: A doctor is next to a sick {who}.
      says: {doctor: "The {who} is eating {food:a}."}
      answers: ["The {who} should eat {food:a}."]
      cues: ["{who}", should, eat, "{food}"]
      fault: The {who} should eats {food:a}.
      miss: The {who} should eat {wrong:a}.
