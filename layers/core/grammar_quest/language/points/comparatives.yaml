level: A2
order: 5
titles:
  en: Comparatives
  es: Comparativos
  pt: Comparativos
  fr: Le comparatif
  de: Der Komparativ
  uk: Вищий ступінь порівняння
  zh: 比较级
  ar: صيغة المقارنة
patterns:
  - tag: JJR RBR
    unless: [{word: more less fewer later}, {word: better, previous: {word: "had 'd"}}]
    mark: yes
  - {word: more less, head: {tag: JJ RB VBN VBG, mark: yes}, side: before, mark: yes}
  - {word: than, mark: yes, unless: [{previous: {word: rather other}}, {relation: quantmod}]}
  - word: as
    relation: advmod
    mark: yes
    head: {tag: JJ RB, unless: [{word: soon well}], next: {word: as, mark: yes}}
examples:
  - The whale is bigger than the boat.
  - My hat is more expensive.
  - He is as tall as the door.
counterexamples:
  - The teacher wants more tea.
  - The whale is the biggest animal.
mistakes:
  - {types: word_choice verb_form preposition}
  - {types: word_choice verb_form, at: {word: more}}
  - types: word_choice verb_form spelling
    removed: more most that then gooder badder
    at: {either: [{tag: JJR RBR}, {word: than}]}
  - {types: spelling, at: {tag: JJR}}
rule:
  en: >-
    To compare, add -er to a short word or put “more” before a long one, never both, and then “than”.
    “Better” and “worse” are special, and equals take “as … as”. Like this: “A horse is bigger than a dog.”
  es: >-
    Para comparar, añade -er a una palabra corta o pon «more» ante una larga, nunca ambos, y luego «than».
    «Better» y «worse» son irregulares, y la igualdad lleva «as … as». Por ejemplo: «A horse is bigger than a
    dog.»
  pt: >-
    Para comparar, acrescente -er a uma palavra curta ou ponha “more” antes de uma longa, nunca os dois, e
    depois “than”. “Better” e “worse” são irregulares, e a igualdade leva “as … as”. Por exemplo: “A horse is
    bigger than a dog.”
  fr: >-
    Pour comparer, ajoute -er à un mot court ou mets « more » devant un mot long, jamais les deux, puis
    « than ». « Better » et « worse » sont irréguliers, et l’égalité se dit « as … as ». Exemple : « A horse
    is bigger than a dog. »
  de: >-
    Zum Vergleichen bekommt ein kurzes Wort -er, ein langes „more“, nie beides, dann folgt „than“. „Better“
    und „worse“ sind unregelmäßig, und bei Gleichem steht „as … as“. Zum Beispiel: „A horse is bigger than a
    dog.“
  uk: >-
    Для порівняння додай -er до короткого слова або «more» перед довгим (не разом), а далі «than». «Better» і
    «worse» — винятки, а для однакового є «as … as». Наприклад: «A horse is bigger than a dog.»
  zh: >-
    比较时，短词加 -er，长词前加“more”，不能同时用，后面接“than”。“Better”和“worse”是特殊形式，表示一样用“as … as”。例如：“A horse is bigger than a
    dog.”
  ar: >-
    للمقارنة نضيف er إلى الكلمة القصيرة أو «more» قبل الطويلة، ولا نجمع بينهما، ثم «than». الكلمتان «better»
    و«worse» شاذتان، وللتساوي نستخدم «as … as». مثال: «A horse is bigger than a dog.‎»
contrast:
  - {text: The mouse is smaller than the horse.}
  - {text: The mouse is bigger than the horse.}
practice:
  words:
    quality:
      - {word: dirty, more: dirtier, opposite: clean, wrong: more dirtier}
      - {word: clean, more: cleaner, opposite: dirty, wrong: more cleaner}
      - {word: happy, more: happier, opposite: sad, wrong: more happier}
      - {word: sad, more: sadder, opposite: happy, wrong: more sadder}
      - {word: fast, more: faster, opposite: slow, wrong: more fast}
      - {word: tired, more: more tired, opposite: happy, wrong: tired}
      - {word: beautiful, more: more beautiful, opposite: dirty, wrong: beautifuler}
  exercises:
    - slots: {who: small_animal, other: big_animal}
      prompt: &sizes
        en: Something is strange here! Compare their sizes.
        es: ¡Aquí hay algo raro! Compara sus tamaños.
        pt: Há algo estranho aqui! Compare os tamanhos.
        fr: Il y a quelque chose de bizarre ! Compare leurs tailles.
        de: Hier stimmt etwas nicht! Vergleiche ihre Größe.
        uk: Тут щось дивне! Порівняй їх за розміром.
        zh: 有点不对劲！比一比它们的大小。
        ar: هناك شيء غريب! قارن بين حجميهما.
      start: The {who}
      picture: A huge {who} is next to a small {other}.
      answers: ["The {who} is bigger than the {other}.", "The {who} is much larger than the {other}."]
      cues: ["{who}", big, "{other}"]
      fault: The {who} is more big than the {other}.
      miss: The {who} is smaller than the {other}.
    - slots: {who: big_animal, other: small_animal}
      prompt: *sizes
      start: The {who}
      picture: A tiny {who} is next to a big {other}.
      answers: ["The {who} is smaller than the {other}."]
      cues: ["{who}", small, "{other}"]
      fault: The {who} is smaller that the {other}.
      miss: The {who} is bigger than the {other}.
    - slots:
        who: big_animal
        other: big_animal
        how: quality
        row: ["{how:a} {who} and {how.opposite:a} {other}", "{how.opposite:a} {other} and {how:a} {who}"]
      prompt:
        en: Compare the two animals. Use a form of “{how}”.
        es: Compara los dos animales. Usa una forma de «{how}».
        pt: Compare os dois animais. Use uma forma de “{how}”.
        fr: Compare les deux animaux. Utilise une forme de « {how} ».
        de: Vergleiche die beiden Tiere. Nimm eine Form von „{how}“.
        uk: Порівняй двох тварин. Ужий форму слова «{how}».
        zh: 比较这两只动物。用“{how}”的适当形式。
        ar: قارن بين الحيوانين. استخدم صيغة من «{how}».
      background: park
      picture: There is {row}.
      answers: ["The {who} is {how.more} than the {other}."]
      cues: ["{who}", "{how}", "{other}"]
      fault: The {who} is {how.wrong} than the {other}.
      miss: The {other} is {how.more} than the {who}.
