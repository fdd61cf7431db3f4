level: B1
order: 1
titles:
  en: Second conditional
  es: Segundo condicional
  pt: Segunda condicional
  fr: Le deuxième conditionnel
  de: Bedingungssätze, Typ 2
  uk: Умовні речення другого типу
  zh: 第二条件句
  ar: الحالة الشرطية الثانية
patterns:
  - is: condition
    verb: {perfect: no}
    either: [{verb: {tense: past}}, {verb: {modal: could}}, {word: were}]
    head: {is: unreal_result, verb: {perfect: no}, mark: yes}
    mark: yes
  # Many verbs look the same in the past, so with `would` the tag is not trusted.
  - is: condition
    verb: {modal: none, perfect: no}
    either: [same_in_the_past]
    head: {verb: {modal: would, perfect: no}, mark: yes}
    mark: yes
examples:
  - If I had a rocket, I would visit the moon.
  - She could see more if she were taller.
counterexamples:
  - If I have time, I will visit you.
  - If I had seen it, I would have told you.
  - She asked if I had a pen.
mistakes:
  - {types: tense verb_form agreement word_choice fragment}
  - {types: tense verb_form agreement word_choice fragment, at: {lemma: be}}
  - {types: tense verb_form agreement word_choice fragment preposition, removed: will would to}
rule:
  en: >-
    To imagine what is not true now, use the past after “if” (“were” suits every subject). The result takes
    “would” or “could” and a plain verb. Like this: “If I had wings, I would fly.”
  es: >-
    Para imaginar algo que ahora no es real, usa el pasado tras «if» («were» vale para todas las personas).
    El resultado lleva «would» o «could» y el verbo en forma básica. Por ejemplo: «If I had wings, I would
    fly.»
  pt: >-
    Para imaginar algo que não é real agora, use o passado depois de “if” (“were” serve para todas as
    pessoas). O resultado leva “would” ou “could” e o verbo na forma básica. Por exemplo: “If I had wings, I
    would fly.”
  fr: >-
    Pour imaginer ce qui n’est pas vrai maintenant, utilise le prétérit après « if » (« were » va à toutes
    les personnes). Le résultat prend « would » ou « could » et la base verbale. Exemple : « If I had wings,
    I would fly. »
  de: >-
    Stellst du dir etwas vor, das jetzt nicht stimmt, steht nach „if“ die Vergangenheit („were“ passt zu
    allen Personen). Die Folge hat „would“ oder „could“ und die Grundform. Zum Beispiel: „If I had wings, I
    would fly.“
  uk: >-
    Коли уявляєш те, чого зараз немає, після «if» вживай минулий час («were» пасує до всіх осіб). У наслідку
    — «would» чи «could» і початкова форма дієслова. Наприклад: «If I had wings, I would fly.»
  zh: >-
    假设与现在不符的情况，“if”后用过去时（任何主语都可用“were”）。结果部分用“would”或“could”加动词原形。例如：“If I had wings, I would fly.”
  ar: >-
    لتخيّل ما ليس حقيقيًا الآن نستخدم الماضي بعد «if» (وتصلح «were» لكل فاعل). وفي النتيجة «would» أو «could»
    وفعل مجرد. مثال: «If I had wings, I would fly.‎»
