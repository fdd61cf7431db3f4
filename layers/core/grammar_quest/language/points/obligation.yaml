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
