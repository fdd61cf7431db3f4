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
