level: A2
order: 6
titles:
  en: Superlatives
  es: Superlativos
  pt: Superlativos
  fr: Le superlatif
  de: Der Superlativ
  uk: Найвищий ступінь порівняння
  zh: 最高级
  ar: صيغة التفضيل العليا
patterns:
  - {tag: JJS RBS, unless: [{word: most least}], mark: yes}
  - word: most least
    either: [{next: {tag: JJ RB VBN VBG, mark: yes}}, {previous: {word: the}}]
    unless: [{previous: {word: at}}]
    mark: yes
examples:
  - This is the smallest key.
  - She has the most comfortable chair.
counterexamples:
  - Most of the guests have left.
  - This key is smaller.
mistakes:
  - {types: word_choice verb_form}
  - {types: article word_choice, within: sentence, at: {word: the, next: {tag: JJS RBS}}}
  - {types: word_choice verb_form, removed: more most goodest baddest, at: {tag: JJS RBS}}
  - {types: spelling, at: {tag: JJS}}
rule:
  en: >-
    For the top one of a group, use “the” with -est on a short word or “most” before a long one, never both.
    “Best” and “worst” are special. Like this: “She is the tallest in the class.”
  es: >-
    Para el que más destaca de un grupo, usa «the» con -est en una palabra corta o «most» ante una larga,
    nunca ambos. «Best» y «worst» son irregulares. Por ejemplo: «She is the tallest in the class.»
  pt: >-
    Para quem mais se destaca num grupo, use “the” com -est numa palavra curta ou “most” antes de uma longa,
    nunca os dois. “Best” e “worst” são irregulares. Por exemplo: “She is the tallest in the class.”
  fr: >-
    Pour le premier d’un groupe, utilise « the » avec -est après un mot court ou « most » devant un mot long,
    jamais les deux. « Best » et « worst » sont irréguliers. Exemple : « She is the tallest in the class. »
  de: >-
    Für die höchste Stufe nimmst du „the“ und -est bei kurzen Wörtern oder „most“ vor langen, nie beides.
    „Best“ und „worst“ sind unregelmäßig. Zum Beispiel: „She is the tallest in the class.“
  uk: >-
    Для найвищого ступеня вживай «the» та -est у короткому слові або «most» перед довгим (не разом). «Best» і
    «worst» — винятки. Наприклад: «She is the tallest in the class.»
  zh: >-
    表示一组中最突出的，用“the”，短词加 -est，长词前加“most”，不能同时用。“Best”和“worst”是特殊形式。例如：“She is the tallest in the class.”
  ar: >-
    للأبرز في مجموعة نستخدم «the» مع est في آخر الكلمة القصيرة أو «most» قبل الطويلة، ولا نجمع بينهما.
    الكلمتان «best» و«worst» شاذتان. مثال: «She is the tallest in the class.‎»
contrast:
  - {text: The frog is the smallest., picture: "There is a frog, a pig and a horse."}
  - {text: The frog is the biggest., picture: "There is a huge frog, a small pig and a small horse."}
practice:
  words:
    quality:
      - {word: dirty, most: dirtiest, opposite: clean, wrong: most dirtiest}
      - {word: clean, most: cleanest, opposite: dirty, wrong: most cleanest}
      - {word: happy, most: happiest, opposite: sad, wrong: happyest}
      - {word: sad, most: saddest, opposite: happy, wrong: most saddest}
      - {word: fast, most: fastest, opposite: slow, wrong: most fast}
      - {word: beautiful, most: most beautiful, opposite: dirty, wrong: beautifulest}
  exercises:
    - slots: {who: animal, second: big_animal, third: big_animal, place: place}
      prompt: &three_sizes
        en: Compare the sizes of all three.
        es: Compara el tamaño de los tres.
        pt: Compare o tamanho dos três.
        fr: Compare la taille des trois.
        de: Vergleiche die Größe aller drei.
        uk: Порівняй усіх трьох за розміром.
        zh: 比一比三者的大小。
        ar: قارن بين أحجام الثلاثة.
      start: The {who} is the
      background: "{place}"
      picture: There is a small {second}, a huge {who} and a small {third}.
      answers: ["The {who} is the biggest animal {place.at}.", "The {who} is the biggest of the three."]
      cues: ["{who}", big, animal, "{place}"]
      fault: The {who} is the most big animal {place.at}.
      miss: The {who} is the smallest animal {place.at}.
    - slots: {who: animal, second: small_animal, third: small_animal, place: place}
      prompt: *three_sizes
      start: The {who} is the
      background: "{place}"
      picture: There is a big {second}, a big {third} and a tiny {who}.
      answers: ["The {who} is the smallest animal {place.at}.", "The {who} is the smallest of the three."]
      cues: ["{who}", small, animal, "{place}"]
      fault: The {who} is the most smallest animal {place.at}.
      miss: The {who} is the biggest animal {place.at}.
    - slots:
        who: animal
        second: animal
        third: animal
        how: quality
        place: place
        row:
          - "{how:a} {who}, {how.opposite:a} {second} and {how.opposite:a} {third}"
          - "{how.opposite:a} {second}, {how:a} {who} and {how.opposite:a} {third}"
          - "{how.opposite:a} {second}, {how.opposite:a} {third} and {how:a} {who}"
      prompt:
        en: Which of the three wins the prize for being “{how}”? Use a form of that word.
        es: ¿Cuál de los tres gana el premio por ser «{how}»? Usa una forma de esa palabra.
        pt: Qual dos três ganha o prêmio por ser “{how}”? Use uma forma dessa palavra.
        fr: Lequel des trois gagne le prix dans la catégorie « {how} » ? Utilise une forme de ce mot.
        de: Wer von den dreien gewinnt den Preis für „{how}“? Nimm eine Form dieses Wortes.
        uk: Хто з трьох перемагає в номінації «{how}»? Ужий форму цього слова.
        zh: 三者中谁能得“{how}”冠军？用这个词的适当形式。
        ar: أي الثلاثة يفوز بجائزة «{how}»؟ استخدم صيغة من هذه الكلمة.
      background: "{place}"
      picture: There is {row}.
      answers: ["The {who} is the {how.most} animal {place.at}.", "The {who} is the {how.most} of the three."]
      cues: ["{who}", "{how}", animal, "{place}"]
      fault: The {who} is the {how.wrong} animal {place.at}.
      miss: The {second} is the {how.most} animal {place.at}.
