level: A2
order: 15
titles:
  en: First conditional
  es: Primer condicional
  pt: Primeira condicional
  fr: Le premier conditionnel
  de: Bedingungssätze, Typ 1
  uk: Умовні речення першого типу
  zh: 第一条件句
  ar: الحالة الشرطية الأولى
patterns:
  - is: condition
    verb: {modal: none can}
    either: [{verb: {tense: present}}, same_in_the_past]
    mark: yes
    head:
      mark: yes
      verb: {}
      either:
        - verb: {modal: will shall can may might should must}
        - going_to
        - {tag: VB, without: [subject]}
examples:
  - If the cat jumps, the vase will fall.
  - We won't win unless you run.
  - If you are cold, shut the door.
counterexamples:
  - If you heat ice, it melts.
  - I wonder if it will rain.
  - If the cat jumped, the vase would fall.
mistakes:
  - {types: tense verb_form word_choice}
  - {types: tense verb_form agreement word_choice fragment, removed: will won't would}
  - types: tense verb_form agreement word_choice fragment
    removed: not don't doesn't
    at: {with: [{lemma: unless}]}
  - types: tense verb_form agreement word_choice fragment
    removed: will won't
    within: any
    at: {either: [future_time, {relation: aux, head: future_time}]}
rule:
  en: >-
    For something that may really happen, use the present after “if”, “when” or “unless” (which means “if
    not”). The result takes “will” and a plain verb. Like this: “If it rains, we will stay in.”
  es: >-
    Para algo que puede pasar de verdad, usa el presente tras «if», «when» o «unless» («a menos que»). El
    resultado lleva «will» y el verbo en forma básica. Por ejemplo: «If it rains, we will stay in.»
  pt: >-
    Para algo que pode mesmo acontecer, use o presente depois de “if”, “when” ou “unless” (“a menos que”). O
    resultado leva “will” e o verbo na forma básica. Por exemplo: “If it rains, we will stay in.”
  fr: >-
    Pour ce qui peut vraiment arriver, utilise le présent après « if », « when » ou « unless » (« sauf si »).
    Le résultat prend « will » et la base verbale. Exemple : « If it rains, we will stay in. »
  de: >-
    Wenn etwas wirklich passieren kann, steht nach „if“, „when“ oder „unless“ („wenn nicht“) die Gegenwart.
    Die Folge bildest du mit „will“ und der Grundform. Zum Beispiel: „If it rains, we will stay in.“
  uk: >-
    Якщо щось справді може статися, після «if», «when» чи «unless» («якщо не») вживай теперішній час. У
    наслідку — «will» і початкова форма дієслова. Наприклад: «If it rains, we will stay in.»
  zh: >-
    说真有可能发生的事，“if”、“when”或“unless”（除非）后用现在时。结果部分用“will”加动词原形。例如：“If it rains, we will stay in.”
  ar: >-
    لما قد يحدث فعلًا نستخدم المضارع بعد «if» أو «when» أو «unless» (ومعناها «إلا إذا»). وفي النتيجة نستخدم
    «will» وفعلًا مجردًا. مثال: «If it rains, we will stay in.‎»
contrast:
  - {text: "It is raining, so the king is reading a book."}
  - text: If it rains, the king will read a book.
    picture: A king is in the park.
    thinks: {king: The king is reading a book in the rain.}
practice:
  words:
    indoors: [read a book, read a newspaper, play the guitar, play the piano, play the trumpet, paint a picture, eat a pizza,
      eat a cake, eat a sandwich, eat an apple]
  exercises:
    - slots: {who: person, deed: indoors, wrong: indoors, weather: [rain, snow]}
      prompt:
        en: >-
          “Maybe it will {weather} tomorrow.” The bubble shows the {who}’s plan for that. Say both in one
          sentence.
        es: >-
          «Maybe it will {weather} tomorrow.» El globo muestra el plan de «the {who}» para ese caso. Di las dos
          cosas en una frase.
        pt: >-
          “Maybe it will {weather} tomorrow.” O balão mostra o plano de “the {who}” para esse caso. Diga as duas
          coisas em uma frase.
        fr: >-
          « Maybe it will {weather} tomorrow. » La bulle montre ce que « the {who} » fera dans ce cas. Dis les
          deux en une phrase.
        de: >-
          „Maybe it will {weather} tomorrow.“ Die Blase zeigt, was „the {who}“ dann vorhat. Sag beides in einem
          Satz.
        uk: >-
          «Maybe it will {weather} tomorrow.» У хмаринці — що тоді зробить «the {who}». Скажи про це одним
          реченням.
        zh: “Maybe it will {weather} tomorrow.”气泡里是“the {who}”到时的打算。用一句话说出这两件事。
        ar: >-
          «Maybe it will {weather} tomorrow.‎» تُظهر الفقاعة خطة «the {who}» لتلك الحالة. اذكر الأمرين في جملة
          واحدة.
      start: If it
      picture: It is cloudy. There is {who:a}.
      thinks: {"{who}": "The {who} is {deed:ing}."}
      answers: ["If it {weather:s}, the {who} will {deed}.", "If it {weather:s} tomorrow, the {who} will {deed}."]
      cues: [if, "{weather}", "{who}", "{deed:verb}", "{deed:last}"]
      fault: If it will {weather}, the {who} will {deed}.
      miss: If it {weather:s}, the {who} will {wrong}.
    - slots: {who: person, thief: animal, food: food, wrong: [apple, banana, pizza, carrot]}
      prompt:
        en: The bubble shows what may happen next. Finish the sentence.
        es: El globo muestra lo que puede pasar después. Termina la frase.
        pt: O balão mostra o que pode acontecer depois. Termine a frase.
        fr: La bulle montre ce qui peut arriver ensuite. Termine la phrase.
        de: Die Blase zeigt, was dann passieren kann. Beende den Satz.
        uk: У хмаринці — те, що може статися далі. Закінчи речення.
        zh: 气泡里是接下来可能发生的事。把句子写完。
        ar: تُظهر الفقاعة ما قد يحدث بعد ذلك. أكمل الجملة.
      start: If the {who} falls asleep, the {thief}
      picture: A tired {who} is next to {food:a}. There is a hungry {thief}.
      thinks: {"{thief}": "The {thief} is eating the {food}."}
      answers: ["If the {who} falls asleep, the {thief} will eat the {food}."]
      cues: ["{thief}", eat, "{food}"]
      fault: If the {who} falls asleep, the {thief} will eats the {food}.
      miss: If the {who} falls asleep, the {thief} will eat the {wrong}.
