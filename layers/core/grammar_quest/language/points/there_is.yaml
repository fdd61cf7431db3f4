level: A1
order: 2
titles:
  en: There is and there are
  es: There is y there are
  pt: There is e there are
  fr: There is et there are
  de: There is und there are
  uk: There is і there are
  zh: There is 和 there are
  ar: "التعبير عن الوجود: there is وthere are"
patterns:
  - {lemma: be, with: [{relation: expl, mark: yes}], mark: yes}
  # There used to be, there is going to be
  - {lemma: be, relation: xcomp, head: {with: [{relation: expl, mark: yes}]}, mark: yes}
  # Are there any?
  - {lemma: be, verb: {question: yes}, next: {word: there, mark: yes}, mark: yes}
examples:
  - There is a duck in the bath.
  - Are there any biscuits?
  - There used to be a tree here.
counterexamples:
  - The duck is over there.
  - She lives there.
mistakes:
  - {types: tense verb_form agreement word_choice fragment pronoun word_order}
  - {types: verb_form agreement word_choice fragment pronoun, at: {lemma: be there}}
  - {types: verb_form agreement word_choice fragment, removed: was were, at: {lemma: be}}
  - types: tense verb_form agreement word_choice fragment pronoun
    removed: have has had it
    at: {lemma: be there}
  - {types: spelling pronoun word_choice, removed: their they're, at: {word: there}}
rule:
  en: >-
    To say that something exists, use “there” with “be”, not “have”. “There is” is for one thing or what we
    don’t count, and “there are” for several. Like this: “There are two cups.”
  es: >-
    Para decir que hay algo, usa «there» con «be», no con «have». «There is» va con una cosa o con lo que no
    se cuenta, y «there are» con varias. Por ejemplo: «There are two cups.»
  pt: >-
    Para dizer que algo existe, use “there” com “be”, não com “have”. “There is” vale para uma coisa ou o que
    não se conta, e “there are” para várias. Por exemplo: “There are two cups.”
  fr: >-
    Pour dire « il y a », utilise « there » avec « be », pas « have ». « There is » va avec une seule chose
    ou ce qui ne se compte pas, « there are » avec plusieurs. Exemple : « There are two cups. »
  de: >-
    „Es gibt“ bildest du mit „there“ und „be“, nicht mit „have“. „There is“ steht bei einer Sache oder
    Unzählbarem, „there are“ bei mehreren. Zum Beispiel: „There are two cups.“
  uk: >-
    Щоб сказати, що десь щось є, вживай «there» з «be», а не з «have». «There is» — для одного предмета чи
    незлічуваного, «there are» — для кількох. Наприклад: «There are two cups.»
  zh: >-
    表示某处有某物，用“there”加“be”，不用“have”。单数或不可数名词用“there is”，复数用“there are”。例如：“There are two cups.”
  ar: >-
    لنقول إن شيئًا موجود نستخدم «there» مع «be» لا مع «have». تأتي «there is» للمفرد وما لا يُعدّ، و«there
    are» للجمع. مثال: «There are two cups.‎»
