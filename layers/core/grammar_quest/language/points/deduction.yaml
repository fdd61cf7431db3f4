level: B1
order: 9
titles:
  en: Must, might and can't for guesses
  es: Must, might y can't para suponer
  pt: Must, might e can't para supor
  fr: Must, might et can't pour supposer
  de: Vermutungen mit must, might und can't
  uk: Припущення з must, might і can't
  zh: 用 must、might 和 can't 表示推测
  ar: الاستنتاج مع must وmight وcan't
patterns:
  - {verb: {modal: must may might can could}, is: guess, mark: yes}
examples:
  - The chef must be exhausted.
  - That can't be the answer.
  - The thief might have used a ladder.
counterexamples:
  - You must wash your hands.
  - You must be careful.
  - I can't find my boots.
  - May I sit here?
mistakes:
  - {types: tense verb_form agreement word_choice fragment}
  - types: tense verb_form agreement word_choice fragment preposition spelling
    removed: to of maybe do does don't doesn't
rule:
  en: >-
    To guess, use “must” (surely), “might” or “may” (perhaps) or “can’t” (surely not) and a plain verb. For
    the past, add “have” and the third form. Like this: “He must be tired. She might have left.”
  es: >-
    Para suponer, usa «must» (seguro), «might» o «may» (quizá) o «can’t» (seguro que no) y el verbo en forma
    básica. Para el pasado, añade «have» y el participio. Por ejemplo: «He must be tired. She might have
    left.»
  pt: >-
    Para supor, use “must” (com certeza), “might” ou “may” (talvez) ou “can’t” (impossível) e o verbo na
    forma básica. Para o passado, acrescente “have” e o particípio. Por exemplo: “He must be tired. She might
    have left.”
  fr: >-
    Pour supposer, utilise « must » (sûrement), « might » ou « may » (peut-être) ou « can’t » (sûrement pas)
    et la base verbale. Pour le passé, ajoute « have » et le participe passé. Exemple : « He must be tired.
    She might have left. »
  de: >-
    Für Vermutungen nimmst du „must“ (sicher), „might“ oder „may“ (vielleicht) oder „can’t“ (sicher nicht)
    und die Grundform. Für Vergangenes folgen „have“ und die dritte Verbform. Zum Beispiel: „He must be
    tired. She might have left.“
  uk: >-
    Для припущень вживай «must» (напевно), «might» чи «may» (можливо) або «can’t» (точно ні) і початкову
    форму дієслова. Для минулого додай «have» і третю форму. Наприклад: «He must be tired. She might have
    left.»
  zh: >-
    表示推测，用“must”（一定）、“might”或“may”（也许）、“can’t”（不可能）加动词原形。推测过去的事，后面接“have”加过去分词。例如：“He must be tired. She
    might have left.”
  ar: >-
    للتخمين نستخدم «must» (بالتأكيد) أو «might» و«may» (ربما) أو «can’t» (مستحيل) مع فعل مجرد. وللماضي نضيف
    «have» والتصريف الثالث. مثال: «He must be tired. She might have left.‎»
contrast:
  - {text: The dog ate the cake., picture: A dog is eating a cake.}
  - {text: The dog must have eaten the cake., picture: A happy dog is next to a plate., earlier: [A cake is on a plate.]}
practice:
  words:
    collected: [apple, banana, cake, carrot, kite, book, umbrella, guitar, camera, balloon, flower, drum]
  exercises:
    - slots: {who: animal person, food: food, other: animal}
      prompt:
        en: The food in the small picture has gone. Nobody saw it happen, but you are sure. Make a guess.
        es: La comida del dibujo pequeño ha desaparecido. Nadie lo vio, pero no tienes dudas. Dedúcelo.
        pt: A comida da imagem pequena sumiu. Ninguém viu, mas você tem certeza. Faça uma dedução.
        fr: La nourriture de la petite image a disparu. Personne n’a rien vu, mais tu n’as aucun doute. Fais une déduction.
        de: Das Essen vom kleinen Bild ist weg. Niemand hat es gesehen, aber du bist sicher. Was vermutest du?
        uk: Їжа з малого малюнка зникла. Ніхто не бачив, але сумнівів немає. Зроби припущення.
        zh: 小图里的食物不见了。没人看见，但你很有把握。推测一下。
        ar: اختفى الطعام الذي في الصورة الصغيرة. لم يرَ أحد ما حدث، لكنك متأكد. استنتج.
      start: The {who}
      use: must
      picture: A happy {who} is next to a plate.
      earlier: ["{food:a} is on a plate."]
      answers: ["The {who} must have eaten the {food}.", "The {who} must have taken the {food}."]
      cues: ["{who}", must, have, eat, "{food}"]
      fault: The {who} must have ate the {food}.
      miss: The {other} must have eaten the {food}.
    - slots: {who: person, what: small_animal collected, wrong: big_animal}
      prompt:
        en: So many! What does this person like? You can be sure of your guess.
        es: ¡Cuántos! Deduce con seguridad qué le gusta a esta persona.
        pt: Quantos! Deduza com certeza do que esta pessoa gosta.
        fr: Il y en a tant ! Déduis avec certitude ce qu’aime cette personne.
        de: So viele! Was mag diese Person ganz bestimmt?
        uk: Як багато! Упевнено припусти, що любить ця людина.
        zh: 这么多！有把握地推测一下这个人喜欢什么。
        ar: ما أكثرها! استنتج بثقة ما يحبه هذا الشخص.
      start: The {who}
      use: must
      picture: A happy {who} is next to six {what:plural}.
      answers: ["The {who} must love {what:plural}.", "The {who} must like {what:plural}."]
      cues: ["{who}", must, love, "{what:plural}"]
      fault: The {who} must to love {what:plural}.
      miss: The {who} must love {wrong:plural}.
    - slots: {who: small_animal, food: food}
      prompt:
        en: The food in the small picture has gone, but the cage was locked all day. What is impossible?
        es: La comida del dibujo pequeño ha desaparecido, pero la jaula estuvo cerrada todo el día. ¿Qué es imposible?
        pt: A comida da imagem pequena sumiu, mas a gaiola ficou trancada o dia todo. O que é impossível?
        fr: La nourriture de la petite image a disparu, mais la cage est restée fermée. Qu’est-ce qui est impossible ?
        de: Das Essen vom kleinen Bild ist weg, aber der Käfig war den ganzen Tag zu. Was ist unmöglich?
        uk: Їжа з малого малюнка зникла, але клітка весь день була замкнена. Що неможливо?
        zh: 小图里的食物不见了，可笼子锁了一整天。什么是不可能的？
        ar: اختفى الطعام الذي في الصورة الصغيرة، لكن القفص كان مقفلًا طوال اليوم. ما المستحيل؟
      start: The {who} can't
      picture: A sad {who} is in a cage. There is a plate.
      earlier: ["{food:a} is on a plate."]
      answers: ["The {who} can't have eaten the {food}.", "The {who} can't have taken the {food}."]
      cues: ["{who}", can't, have, eat, "{food}"]
      fault: The {who} can't have eat the {food}.
      miss: The {who} must have eaten the {food}.
    - slots: {who: person, what: small_animal, wrong: big_animal}
      prompt:
        en: Why is this person on a chair? You aren't sure, so guess how they feel about the animal.
        es: "¿Por qué está en una silla? No lo sabes seguro: supón qué siente por el animal."
        pt: "Por que está em cima da cadeira? Você não tem certeza: suponha o que sente pelo animal."
        fr: "Pourquoi cette personne est-elle sur une chaise ? Ce n’est pas sûr : devine ce que l’animal lui inspire."
        de: "Warum ist die Person auf dem Stuhl? Du bist nicht sicher: Vermute, wie es ihr mit dem Tier geht."
        uk: Чому ця людина на стільці? Напевно невідомо, тож припусти, як вона ставиться до тварини.
        zh: 这个人为什么在椅子上？你不确定，猜猜这个人对这只动物有什么感觉。
        ar: لماذا هذا الشخص على الكرسي؟ لست متأكدًا، فخمّن شعوره تجاه الحيوان.
      start: The {who}
      use: might
      picture: A scared {who} is on a chair. {what:a} is next to the chair.
      answers:
        - The {who} might be afraid of {what:plural}.
        - The {who} might be scared of the {what}.
        - The {who} might not like {what:plural}.
      cues: ["{who}", might, be, afraid, "{what:plural}"]
      fault: The {who} might afraid of {what:plural}.
      miss: The {who} might be afraid of {wrong:plural}.
