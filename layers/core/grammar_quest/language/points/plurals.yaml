level: A1
order: 7
titles:
  en: Plural nouns
  es: El plural
  pt: O plural
  fr: Le pluriel des noms
  de: Die Mehrzahl
  uk: Множина іменників
  zh: 名词复数
  ar: جمع الأسماء
patterns:
  - {tag: NNS NNPS, unless: [{word: lots news maths physics chess}], mark: yes}
examples:
  - The thieves took two boxes.
  - Her feet are cold.
counterexamples:
  - The dog barks.
  - This is Ann's coat.
mistakes:
  - {types: number agreement word_choice}
  - {types: number, within: any, at: {either: [{tag: NN}, {word: this that these those}]}}
rule:
  en: >-
    For more than one, most nouns add -s or -es, and a few have their own form. One thing, or something we
    don’t count, takes no plural ending. Like this: “one cat, two cats, three children, some water”.
  es: >-
    Si hay más de uno, casi todos los sustantivos añaden -s o -es, y algunos tienen forma propia. Una sola
    cosa, o lo que no se cuenta, va en singular. Por ejemplo: «one cat, two cats, three children, some
    water».
  pt: >-
    Para mais de um, a maioria dos substantivos ganha -s ou -es, e alguns têm forma própria. Uma coisa só, ou
    o que não se conta, fica no singular. Por exemplo: “one cat, two cats, three children, some water”.
  fr: >-
    Au pluriel, la plupart des noms prennent -s ou -es, et quelques-uns ont une forme à part. Une seule
    chose, ou ce qui ne se compte pas, reste au singulier. Exemple : « one cat, two cats, three children,
    some water ».
  de: >-
    In der Mehrzahl bekommen die meisten Nomen -s oder -es, einige haben eine eigene Form. Ein einzelnes Ding
    und Unzählbares bleiben in der Einzahl. Zum Beispiel: „one cat, two cats, three children, some water“.
  uk: >-
    У множині більшість іменників мають -s або -es, а деякі — особливу форму. Один предмет і те, чого не
    рахують, лишаються в однині. Наприклад: «one cat, two cats, three children, some water».
  zh: >-
    不止一个时，大多数名词加 -s 或 -es，少数有特殊形式。只有一个或不可数时，不用复数。例如：“one cat, two cats, three children, some water”。
  ar: >-
    في الجمع نضيف s أو es إلى معظم الأسماء، ولبعضها صيغة خاصة. أما الشيء الواحد وما لا يُعدّ فيبقى مفردًا.
    مثال: «one cat, two cats, three children, some water».
