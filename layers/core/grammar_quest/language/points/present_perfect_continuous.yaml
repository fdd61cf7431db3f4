level: B1
order: 3
titles:
  en: Present perfect continuous
  es: Presente perfecto continuo
  pt: Presente perfeito contínuo
  fr: Le present perfect continu
  de: Die Verlaufsform des Present Perfect
  uk: Теперішній доконано-тривалий час
  zh: 现在完成进行时
  ar: المضارع التام المستمر
patterns:
  - {tag: VBG, verb: {tense: present, modal: none, perfect: yes, continuous: yes}, mark: yes}
examples:
  - The pirate has been digging since noon.
  - Have you been running?
counterexamples:
  - The pirate had been digging.
  - The trip has been interesting.
  - The hole has been filled.
mistakes:
  - {types: tense verb_form agreement word_choice fragment}
  - {types: tense verb_form agreement word_choice fragment, removed: am is are be being}
rule:
  en: >-
    For an action that began earlier and has gone on until now, use have or has, to match the subject, then
    “been” and a verb with -ing. Like this: “She has been waiting for an hour.”
  es: >-
    Para una acción que empezó antes y ha seguido hasta ahora, usa have o has, según el sujeto, luego «been»
    y un verbo con -ing. Por ejemplo: «She has been waiting for an hour.»
  pt: >-
    Para uma ação que começou antes e continuou até agora, use have ou has, conforme o sujeito, depois “been”
    e um verbo com -ing. Por exemplo: “She has been waiting for an hour.”
  fr: >-
    Pour une action commencée plus tôt et qui a duré jusqu’à maintenant, utilise have ou has, selon le sujet,
    puis « been » et un verbe en -ing. Exemple : « She has been waiting for an hour. »
  de: >-
    Für eine Handlung, die früher begann und bis jetzt andauert, nimmst du je nach Subjekt have oder has,
    dann „been“ und ein Verb mit -ing. Zum Beispiel: „She has been waiting for an hour.“
  uk: >-
    Про дію, що почалася раніше й тривала дотепер, кажи так: have чи has (залежно від підмета), далі «been» і
    дієслово з -ing. Наприклад: «She has been waiting for an hour.»
  zh: >-
    表示从过去开始、一直持续到现在的动作，按主语选用 have 或 has，再加“been”和动词的 -ing 形式。例如：“She has been waiting for an hour.”
  ar: >-
    لفعل بدأ من قبل واستمر حتى الآن نستخدم have أو has بحسب الفاعل، ثم «been» وفعلًا ينتهي بـ ing. مثال: «She
    has been waiting for an hour.‎»
contrast:
  - {text: The penguin is dancing., clock: "5:00"}
  - text: The penguin has been dancing since two o'clock.
    picture: A tired penguin is dancing.
    clock: "5:00"
    earlier: [{picture: A penguin is dancing., clock: "2:00"}]
practice:
  words:
    effort:
      - {word: ride, objects: mount}
      - {word: wash, objects: [car, bus, elephant, horse, cow, pig, dinosaur]}
      - {word: chase, objects: small_animal}
      - {word: paint, objects: [house, door, boat]}
    spell:
      - {word: two hours, since: one o'clock, from: "1:00", to: "3:00"}
      - {word: three hours, since: two o'clock, from: "2:00", to: "5:00"}
      - {word: four hours, since: three o'clock, from: "3:00", to: "7:00"}
      - {word: five hours, since: four o'clock, from: "4:00", to: "9:00"}
  exercises:
    - slots: {who: person, deed: deed, spell: spell, wrong: [sleep, swim, cry]}
      prompt:
        en: It began in the small picture, and it hasn't stopped. What has been going on, and for how long?
        es: Empezó en el dibujo pequeño y no ha parado. ¿Qué ha estado pasando, y cuánto tiempo?
        pt: Começou na imagem pequena e não parou. O que está acontecendo, e há quanto tempo?
        fr: Cela a commencé dans la petite image, et ça continue. Que se passe-t-il, et depuis combien de temps ?
        de: Es begann im kleinen Bild und hat nicht aufgehört. Was passiert da, und wie lange schon?
        uk: Це почалося на малому малюнку й досі триває. Що відбувається і як довго?
        zh: 这件事从小图开始，一直没停。一直在做什么？做了多久？
        ar: بدأ هذا في الصورة الصغيرة ولم يتوقف. ما الذي يجري، ومنذ متى؟
      start: The {who} has
      picture: The tired {who} is {deed:ing}.
      clock: "{spell.to}"
      earlier: [{picture: "The {who} is {deed:ing}.", clock: "{spell.from}"}]
      answers: ["The {who} has been {deed:ing} for {spell}.", "The {who} has been {deed:ing} since {spell.since}."]
      cues: [have, be, "{deed:verb}", "{deed:last}", for, hours]
      fault: The {who} has been {deed:ing} since {spell}.
      miss: The {who} has been {wrong:ing} for {spell}.
    - slots: {who: person, verb: effort, object: verb.objects, wrong: verb.objects}
      prompt:
        en: The small picture shows the whole day, until just now. What has been going on?
        es: Lo del dibujo pequeño ha durado todo el día, hasta ahora. ¿Qué ha estado pasando?
        pt: O que está na imagem pequena durou o dia todo, até agora. O que andou acontecendo?
        fr: La scène de la petite image a duré toute la journée, jusqu’à maintenant. Que s’est-il passé pendant ce temps ?
        de: Das im kleinen Bild ging den ganzen Tag, bis eben. Was war die ganze Zeit los?
        uk: Те, що на малому малюнку, тривало весь день, аж дотепер. Що відбувалося?
        zh: 小图里的事持续了一整天，刚刚才停。一直在做什么？
        ar: استمر ما في الصورة الصغيرة طوال اليوم حتى الآن. ما الذي كان يجري؟
      start: The {who} is tired because
      use: been
      picture: The tired {who} is sitting on a bench.
      earlier: ["The {who} is {verb:ing} {object:a}."]
      answers:
        - The {who} is tired because {who:he} has been {verb:ing} {object:a}.
        - The {who} is tired because {who:he} has been {verb:ing} the {object} all day.
      cues: ["{who:he}", have, be, "{verb}", "{object}"]
      fault: The {who} is tired because {who:he} has been {verb} {object:a}.
      miss: The {who} is tired because {who:he} has been {verb:ing} {wrong:a}.
