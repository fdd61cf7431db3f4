level: A2
order: 1
titles:
  en: Past simple
  es: Pasado simple
  pt: Passado simples
  fr: Le prétérit simple
  de: Die einfache Vergangenheit
  uk: Минулий простий час
  zh: 一般过去时
  ar: الماضي البسيط
patterns:
  - {verb: {tense: past}, is: simple, unless: [used_to, unreal], mark: yes}
examples:
  - The pirate dug a hole.
  - We didn't see the ship.
  - Was it cold?
counterexamples:
  - The pirate has dug a hole.
  - If I had a ship, I would sail away.
mistakes:
  - {types: tense verb_form agreement word_choice fragment}
  - types: tense verb_form agreement word_choice fragment
    removed: am is are was were have has had did will to
rule:
  en: >-
    The past simple tells what happened and is over. Most verbs add -ed and irregular ones have their own
    form, but after “did” the verb stays plain. Like this: “She went out. She didn’t stay.”
  es: >-
    El pasado simple cuenta lo que pasó y terminó. Casi todos los verbos añaden -ed y los irregulares tienen
    forma propia, pero tras «did» el verbo no cambia. Por ejemplo: «She went out. She didn’t stay.»
  pt: >-
    O passado simples conta o que aconteceu e acabou. A maioria dos verbos ganha -ed e os irregulares têm
    forma própria, mas depois de “did” o verbo não muda. Por exemplo: “She went out. She didn’t stay.”
  fr: >-
    Le prétérit raconte ce qui est passé et terminé. La plupart des verbes prennent -ed et les irréguliers
    ont leur propre forme, mais après « did » le verbe ne change pas. Exemple : « She went out. She didn’t
    stay. »
  de: >-
    Das Simple Past erzählt, was passiert und vorbei ist. Die meisten Verben bekommen -ed, unregelmäßige
    haben eine eigene Form, aber nach „did“ steht die Grundform. Zum Beispiel: „She went out. She didn’t
    stay.“
  uk: >-
    Past Simple розповідає про те, що сталося й минуло. Більшість дієслів мають -ed, неправильні — свою
    форму, але після «did» дієслово не змінюється. Наприклад: «She went out. She didn’t stay.»
  zh: >-
    一般过去时表示已经发生并结束的事。大多数动词加 -ed，不规则动词有自己的形式，但在“did”后用原形。例如：“She went out. She didn’t stay.”
  ar: >-
    الماضي البسيط لما حدث وانتهى. نضيف ed إلى معظم الأفعال، وللأفعال الشاذة صيغ خاصة، لكن الفعل يبقى مجردًا
    بعد «did». مثال: «She went out. She didn’t stay.‎»
contrast:
  - {text: The king is riding an elephant.}
  - {text: The king rode an elephant., picture: A king is sleeping on a sofa., earlier: [The king is riding an elephant.]}
practice:
  exercises:
    - slots: {who: person, deed: deed, wrong: deed}
      prompt:
        en: The small picture was yesterday. What did the {who} do?
        es: El dibujo pequeño es de ayer. ¿Qué pasó?
        pt: A imagem pequena é de ontem. O que aconteceu?
        fr: La petite image, c’était hier. Que s’est-il passé ?
        de: Das kleine Bild war gestern. Was ist passiert?
        uk: На малому малюнку — учорашній день. Що сталося?
        zh: 小图是昨天。发生了什么？
        ar: الصورة الصغيرة كانت أمس. ماذا حدث؟
      start: Yesterday the {who}
      picture: A tired {who} is sitting on a bench.
      earlier: ["The {who} is {deed:ing}."]
      answers: ["Yesterday the {who} {deed:past}."]
      cues: ["{who}", "{deed:verb}", "{deed:last}"]
      fault: Yesterday the {who} {deed:s}.
      miss: Yesterday the {who} {wrong:past}.
    - slots: {who: animal, food: food, wrong: [apple, banana, pizza, carrot]}
      prompt: &photo
        en: This is a photo from last week. What did the {who} do?
        es: Esta foto es de la semana pasada. ¿Qué pasó?
        pt: Esta foto é da semana passada. O que aconteceu?
        fr: Cette photo date de la semaine dernière. Que s’est-il passé ?
        de: Dieses Foto ist von letzter Woche. Was ist passiert?
        uk: Це фото з минулого тижня. Що сталося?
        zh: 这是上周的照片。发生了什么？
        ar: هذه صورة من الأسبوع الماضي. ماذا حدث؟
      start: Last week the {who}
      picture: The {who} is eating a big {food}.
      answers: ["Last week the {who} ate {food:a}.", "Last week the {who} ate a big {food}."]
      cues: ["{who}", eat, "{food}"]
      fault: Last week the {who} eated {food:a}.
      miss: Last week the {who} ate {wrong:a}.
    - slots: {who: person small_animal, mount: mount, wrong: mount}
      prompt: *photo
      start: Last week the {who}
      picture: The {who} is riding {mount:a}.
      answers: ["Last week the {who} rode {mount:a}.", "Last week the {who} sat on {mount:a}."]
      cues: ["{who}", ride, "{mount}"]
      fault: Last week the {who} rided {mount:a}.
      miss: Last week the {who} rode {wrong:a}.
    - slots: {who: animal, eaten: food, left: food}
      prompt:
        en: This photo is from yesterday. Which food was left? Use “eat” and “not”.
        es: Esta foto es de ayer. ¿Qué comida quedó? Usa «eat» y «not».
        pt: Esta foto é de ontem. Que comida sobrou? Use “eat” e “not”.
        fr: Cette photo date d’hier. Quel aliment est resté ? Utilise « eat » et « not ».
        de: Dieses Foto ist von gestern. Welches Essen blieb übrig? Nimm „eat“ und „not“.
        uk: Це вчорашнє фото. Яка їжа залишилася? Ужий «eat» і «not».
        zh: 这是昨天的照片。哪样食物剩下了？用“eat”和“not”。
        ar: هذه صورة من الأمس. أي طعام بقي؟ استخدم «eat» و«not».
      start: Yesterday the {who}
      picture: The {who} is eating {eaten:a}. There is a big {left}.
      answers: ["Yesterday the {who} didn't eat the {left}.", "Yesterday the {who} did not eat the {left}."]
      cues: ["{who}", not, eat, "{left}"]
      fault: Yesterday the {who} didn't ate the {left}.
      miss: Yesterday the {who} didn't eat the {eaten}.
