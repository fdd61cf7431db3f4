level: B2
order: 1
titles:
  en: Third conditional
  es: Tercer condicional
  pt: Terceira condicional
  fr: Le troisième conditionnel
  de: Bedingungssätze, Typ 3
  uk: Умовні речення третього типу
  zh: 第三条件句
  ar: الحالة الشرطية الثالثة
patterns:
  - is: condition
    verb: {tense: past, perfect: yes}
    head: {is: unreal_result, verb: {}, mark: yes}
    mark: yes
  # In "if he'd come" nothing but the other clause shows that 'd is had.
  - is: condition
    verb: {}
    with: [{relation: aux, word: "'d had"}]
    head: {is: unreal_result, verb: {perfect: yes}, mark: yes}
    mark: yes
examples:
  - If she had read the map, she would have found the gold.
  - Had we known, we would have stayed.
counterexamples:
  - If she had a map, she would find the gold.
  - He asked if she had read the map.
mistakes:
  - {types: tense verb_form agreement word_choice fragment}
  - {types: tense verb_form agreement word_choice fragment preposition spelling, removed: will would have of}
rule:
  en: >-
    To imagine a different past, use “had” and the third form after “if”. A past result takes “would have”
    and the third form. Like this: “If I had run, I would have won.”
  es: >-
    Para imaginar un pasado distinto, usa «had» y el participio tras «if». El resultado en pasado lleva
    «would have» y el participio. Por ejemplo: «If I had run, I would have won.»
  pt: >-
    Para imaginar um passado diferente, use “had” e o particípio depois de “if”. O resultado no passado leva
    “would have” e o particípio. Por exemplo: “If I had run, I would have won.”
  fr: >-
    Pour imaginer un autre passé, utilise « had » et le participe passé après « if ». Le résultat passé prend
    « would have » et le participe passé. Exemple : « If I had run, I would have won. »
  de: >-
    Stellst du dir eine andere Vergangenheit vor, stehen nach „if“ „had“ und die dritte Verbform. Die Folge
    von damals hat „would have“ und die dritte Verbform. Zum Beispiel: „If I had run, I would have won.“
  uk: >-
    Коли уявляєш інше минуле, після «if» вживай «had» і третю форму дієслова. У минулому наслідку — «would
    have» і третя форма. Наприклад: «If I had run, I would have won.»
  zh: >-
    假设与过去不符的情况，“if”后用“had”加过去分词。过去的结果用“would have”加过去分词。例如：“If I had run, I would have won.”
  ar: >-
    لتخيّل ماضٍ مختلف نستخدم «had» والتصريف الثالث بعد «if». وفي النتيجة الماضية «would have» والتصريف
    الثالث. مثال: «If I had run, I would have won.‎»
