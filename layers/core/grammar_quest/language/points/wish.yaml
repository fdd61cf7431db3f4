level: B2
order: 2
titles:
  en: Wish and if only
  es: Wish e if only
  pt: Wish e if only
  fr: Wish et if only
  de: Wish und if only
  uk: Wish та if only
  zh: Wish 和 if only
  ar: التمني مع wish وif only
patterns:
  - lemma: wish
    verb: {}
    with:
      - relation: ccomp advcl
        side: after
        is: statement
        verb: {}
        mark: yes
        without: [{relation: mark advmod, word: if when because}]
    mark: yes
  - {verb: {}, with: [if_only], mark: yes}
examples:
  - The fish wishes it had legs.
  - I wish I hadn't shouted.
  - If only it would stop raining!
counterexamples:
  - I wish you luck.
  - She made a wish.
  - They wish to leave.
mistakes:
  - types: tense verb_form agreement word_choice fragment
    at:
      either: [{verb: {}}, {relation: aux auxpass neg}]
      unless: [{lemma: wish}, {head: {lemma: wish}, side: before}]
  - {types: tense verb_form agreement word_choice fragment preposition, removed: to will would}
rule:
  en: >-
    After “wish” or “if only”, step back in time: the past for now, “had” and the third form for a regret,
    and “could” or “would” with a plain verb for a change. Like this: “I wish I had a dog.”
  es: >-
    Tras «wish» o «if only», retrocede un tiempo: pasado para el presente, «had» y participio para un
    lamento, y «could» o «would» con la forma básica para un cambio. Por ejemplo: «I wish I had a dog.»
  pt: >-
    Depois de “wish” ou “if only”, recue um tempo: passado para o presente, “had” e particípio para um
    arrependimento, e “could” ou “would” com a forma básica para uma mudança. Por exemplo: “I wish I had a
    dog.”
  fr: >-
    Après « wish » ou « if only », recule d’un temps : le prétérit pour le présent, « had » et le participe
    pour un regret, « could » ou « would » et la base verbale pour un changement. Exemple : « I wish I had a
    dog. »
  de: >-
    Nach „wish“ oder „if only“ gehst du eine Zeit zurück: Vergangenheit für jetzt, „had“ und dritte Verbform
    für Bedauern, „could“ oder „would“ mit Grundform für eine Änderung. Zum Beispiel: „I wish I had a dog.“
  uk: >-
    Після «wish» чи «if only» час зсувається назад: минулий — про теперішнє, «had» і третя форма — для жалю
    про минуле, «could» чи «would» з початковою формою — для бажаної зміни. Наприклад: «I wish I had a dog.»
  zh: >-
    在“wish”或“if only”后，时态要往过去推：说现在用过去时，表示后悔用“had”加过去分词，希望改变用“could”或“would”加动词原形。例如：“I wish I had a dog.”
  ar: >-
    بعد «wish» أو «if only» نرجع بالزمن خطوة: الماضي للحاضر، و«had» مع التصريف الثالث للندم، و«could» أو
    «would» مع فعل مجرد لتمنّي التغيير. مثال: «I wish I had a dog.‎»
contrast:
  - {text: The girl has a horse.}
  - {text: The girl wishes she had a horse., picture: A girl is sad., thinks: {girl: A girl has a horse.}}
practice:
  words:
    pastime: [ride a bike, ride a horse, ride an elephant, ride a camel, ride a dinosaur, play the guitar, play the piano,
      play the trumpet, fly a kite, drive a car, drive a tractor, ride a unicorn]
    treat: [apple, banana, cake, pizza, sandwich, ice cream, burger]
  exercises:
    - slots: {who: person, what: animal vehicle thing, wrong: animal vehicle}
      prompt: &untrue
        en: The bubble shows what is not true, sadly. What is the wish?
        es: El globo muestra algo que, por desgracia, no es verdad. ¿Cuál es el deseo?
        pt: O balão mostra algo que, infelizmente, não é verdade. Qual é o desejo?
        fr: La bulle montre ce qui, hélas, n’est pas vrai. Quel est le souhait ?
        de: Die Blase zeigt, was leider nicht wahr ist. Was ist der Wunsch?
        uk: У хмаринці — те, чого, на жаль, немає. Яке це бажання?
        zh: 气泡里的事可惜不是真的。这个愿望是什么？
        ar: تُظهر الفقاعة شيئًا غير حقيقي للأسف. ما الأمنية؟
      start: The {who} wishes
      picture: The {who} is sad.
      thinks: {"{who}": "The {who} has {what:a}."}
      answers: ["The {who} wishes {who:he} had {what:a}.", "The {who} wishes that {who:he} had {what:a}."]
      cues: [wish, "{who:he}", have, "{what}"]
      fault: The {who} wishes {who:he} has {what:a}.
      miss: The {who} wishes {who:he} had {wrong:a}.
    - slots: {who: person, deed: pastime, wrong: [swim, climb a tree, paint a picture]}
      prompt: *untrue
      start: The {who} wishes
      picture: The {who} is sad.
      thinks: {"{who}": "The {who} is {deed:ing}."}
      answers:
        - The {who} wishes {who:he} could {deed}.
        - The {who} wishes {who:he} were {deed:ing}.
        - The {who} wishes {who:he} had {deed:last:a}.
      cues: [wish, "{who:he}", can, "{deed}"]
      fault: The {who} wishes {who:he} can {deed}.
      miss: The {who} wishes {who:he} could {wrong}.
    - slots: {who: person, count: [four, five], food: treat, wrong: [apple, banana, pizza, carrot]}
      prompt:
        en: The small picture was a bad idea. What is the regret?
        es: Lo del dibujo pequeño fue mala idea. ¿De qué se arrepiente?
        pt: O que está na imagem pequena foi má ideia. Qual é o arrependimento?
        fr: La petite image, c’était une mauvaise idée. Quel est le regret ?
        de: Das im kleinen Bild war keine gute Idee. Was wird bereut?
        uk: Те, що на малому малюнку, було поганою ідеєю. Про що тепер шкодують?
        zh: 小图里的事是个坏主意。现在后悔什么？
        ar: ما في الصورة الصغيرة كان فكرة سيئة. علامَ الندم؟
      start: The {who} wishes
      picture: A sick {who} is next to a plate.
      earlier: ["The {who} is eating {count} {food:plural}."]
      answers:
        - The {who} wishes {who:he} hadn't eaten {count} {food:plural}.
        - The {who} wishes {who:he} had not eaten so many {food:plural}.
        - The {who} wishes {who:he} hadn't eaten so much.
      cues: [wish, "{who:he}", "not", eat, "{food:plural}"]
      fault: The {who} wishes {who:he} hasn't eaten {count} {food:plural}.
      miss: The {who} wishes {who:he} hadn't eaten {count} {wrong:plural}.
