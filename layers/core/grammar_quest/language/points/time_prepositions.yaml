level: A2
order: 9
titles:
  en: Prepositions of time
  es: Preposiciones de tiempo
  pt: Preposições de tempo
  fr: Les prépositions de temps
  de: Präpositionen der Zeit
  uk: Прийменники часу
  zh: 时间介词
  ar: حروف جر الزمان
patterns:
  - word: at in on by for from between around within
    is: of_time
    unless: [{word: for, with: [{lemma: breakfast lunch dinner supper birthday}]}]
    mark: yes
  - word: after before during since till until
    with: [{relation: pobj}]
    unless: [{word: after, head: {lemma: look run chase}}]
    mark: yes
examples:
  - The party starts at six o'clock.
  - We sail on Friday.
  - It snows in January.
counterexamples:
  - The party is at the castle.
  - The map is on the table.
mistakes:
  - {types: preposition word_choice, at: free_preposition}
  - types: preposition word_choice
    removed: at in on
    within: any
    at: {either: [{word: next last this every, head: time_word}, {word: today tomorrow yesterday tonight}]}
rule:
  en: >-
    Use “at” for clock times, “on” for days, “in” for months and years, “for” for how long and “since” for
    from when. “Next” and “last” need none. Like this: “We leave at six on Monday.”
  es: >-
    Usa «at» con horas, «on» con días, «in» con meses y años, «for» para cuánto tiempo y «since» para desde
    cuándo. «Next» y «last» van sin preposición. Por ejemplo: «We leave at six on Monday.»
  pt: >-
    Use “at” com horas, “on” com dias, “in” com meses e anos, “for” para quanto tempo e “since” para desde
    quando. “Next” e “last” ficam sem preposição. Por exemplo: “We leave at six on Monday.”
  fr: >-
    Utilise « at » pour l’heure, « on » pour les jours, « in » pour les mois et les années, « for » pour la
    durée et « since » pour le point de départ. Rien devant « next » et « last ». Exemple : « We leave at six
    on Monday. »
  de: >-
    Nimm „at“ bei Uhrzeiten, „on“ bei Tagen, „in“ bei Monaten und Jahren, „for“ für die Dauer und „since“ für
    den Beginn. Vor „next“ und „last“ steht nichts. Zum Beispiel: „We leave at six on Monday.“
  uk: >-
    Вживай «at» з годинами, «on» із днями, «in» з місяцями й роками, «for» для тривалості, а «since» для її
    початку. Перед «next» і «last» прийменника немає. Наприклад: «We leave at six on Monday.»
  zh: >-
    钟点用“at”，某一天用“on”，月份和年份用“in”，持续多久用“for”，从何时起用“since”。“Next”和“last”前不加介词。例如：“We leave at six on Monday.”
  ar: >-
    نستخدم «at» للساعات، و«on» للأيام، و«in» للشهور والسنوات، و«for» للمدة، و«since» لبدايتها. ولا حرف جر قبل
    «next» و«last». مثال: «We leave at six on Monday.‎»
contrast:
  - {text: The boy eats in the morning., picture: A boy is eating a sandwich., clock: "8:00"}
  - {text: The boy eats at night., picture: A boy is eating a sandwich at night.}
practice:
  words:
    when:
      - {word: Monday, at: on Mondays, wrong: in Mondays}
      - {word: Friday, at: on Fridays, wrong: at Fridays}
      - {word: Saturday, at: on Saturdays, wrong: in Saturdays}
      - {word: Sunday, at: on Sundays, wrong: at Sundays}
      - {word: July, at: in July, wrong: on July}
      - {word: April, at: in April, wrong: at April}
      - {word: summer, at: in summer, wrong: on summer}
      - {word: morning, at: in the morning, wrong: at the morning}
    sky:
      - {word: night, at: at night, wrong: in night, shown: It is night.}
      - {word: evening, at: in the evening, wrong: at the evening, shown: It is sunset.}
      - {word: winter, at: in winter, wrong: at winter, shown: It is snowing.}
    # Not "climb a tree": the park's own trees would stand for it.
    outing:
      - eat an ice cream
      - eat a pizza
      - read a book
      - read a newspaper
      - ride a bike
      - ride a horse
      - ride an elephant
      - play the guitar
      - play the piano
      - kick a ball
      - fly a kite
      - wash a car
      - paint a picture
  exercises:
    - slots: {who: person, deed: doing, time: time, wrong: time}
      prompt:
        en: It is the same every day. Say what happens, and at what time.
        es: Todos los días es igual. Di qué pasa y a qué hora.
        pt: É igual todos os dias. Diga o que acontece e a que horas.
        fr: C’est pareil tous les jours. Dis ce qui se passe, et à quelle heure.
        de: Es ist jeden Tag dasselbe. Sag, was passiert und um wie viel Uhr.
        uk: Щодня те саме. Напиши, що відбувається і о котрій годині.
        zh: 每天都是这样。说说发生什么事，是在几点。
        ar: يتكرر هذا كل يوم. اذكر ما يحدث وفي أي ساعة.
      start: The {who}
      picture: The {who} is {deed:ing}.
      clock: "{time.clock}"
      answers: ["The {who} {deed:s} at {time}.", "The {who} {deed:s} at {time} every day."]
      cues: ["{who}", "{deed}", "{time}"]
      fault: The {who} {deed:s} in {time}.
      miss: The {who} {deed:s} at {wrong}.
    - slots: {who: person, deed: deed, wrong: deed, when: when}
      prompt: &every
        en: This happens every “{when}”. Say what happens, and when, with “at”, “on” or “in”.
        es: Esto pasa cada «{when}». Di qué pasa y cuándo, con «at», «on» o «in».
        pt: Isto acontece sempre que é “{when}”. Diga o que acontece e quando, com “at”, “on” ou “in”.
        fr: Cela arrive chaque « {when} ». Dis ce qui se passe, et quand, avec « at », « on » ou « in ».
        de: Das passiert immer, wenn „{when}“ ist. Sag, was passiert und wann, mit „at“, „on“ oder „in“.
        uk: Так буває щоразу, коли настає «{when}». Напиши, що відбувається і коли, з «at», «on» або «in».
        zh: 每到“{when}”都是这样。用“at”、“on”或“in”说说发生什么事，在什么时候。
        ar: يحدث هذا كل «{when}». اذكر ما يحدث ومتى، مستخدمًا «at» أو «on» أو «in».
      start: The {who}
      picture: The {who} is {deed:ing}.
      answers: ["The {who} {deed:s} {when.at}."]
      cues: ["{who}", "{deed:verb}", "{deed:last}", "{when}"]
      fault: The {who} {deed:s} {when.wrong}.
      miss: The {who} {wrong:s} {when.at}.
    - slots: {who: person, deed: outing, wrong: outing, when: sky}
      prompt: *every
      start: The {who}
      background: park
      picture: "{when.shown} The {who} is {deed:ing}."
      answers: ["The {who} {deed:s} {when.at}."]
      cues: ["{who}", "{deed:verb}", "{deed:last}", "{when}"]
      fault: The {who} {deed:s} {when.wrong}.
      miss: The {who} {wrong:s} {when.at}.
