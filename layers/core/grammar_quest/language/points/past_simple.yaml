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
