level: A2
order: 8
titles:
  en: Prepositions of movement
  es: Preposiciones de movimiento
  pt: Preposições de movimento
  fr: Les prépositions de mouvement
  de: Präpositionen der Bewegung
  uk: Прийменники руху
  zh: 方向介词
  ar: حروف جر الحركة
patterns:
  - word: into onto through towards toward
    is: of_place
    mark: yes
  - word: across along around round behind between down from off over past to under up
    is: of_place
    either: [{head: motion_verb}, {head: {relation: advmod prt dobj, head: motion_verb}}]
    mark: yes
  - {word: in on, is: of_place, head: {lemma: dive fall hop jump leap throw}, mark: yes}
  - {word: out away, head: motion_verb, next: {word: of from, is: of_place, mark: yes}, mark: yes}
  - {word: out, next: {word: of, is: of_place, mark: yes}, unless: [{head: {lemma: be make}}], mark: yes}
  # A parser may read "ran down the hill" as a phrasal verb and its object.
  - word: across along around down off over past up
    relation: prt advmod
    head: {is: motion_verb, unless: [{lemma: take bring lift blow get pull throw}]}
    next: {relation: det poss, head: {relation: dobj npadvmod, unless: [time]}}
    mark: yes
examples:
  - The frog hops into the teapot.
  - They ran across the street.
  - A mouse climbs out of the jar.
counterexamples:
  - The frog sits in the teapot.
  - She talks to the chef.
  - The shop is across the street.
mistakes:
  - {types: preposition word_choice, at: free_preposition}
  - {types: preposition word_choice, removed: of to from at in on, at: {is: free_preposition, tag: IN}}
  - types: preposition word_choice
    removed: to at in
    within: any
    at: {word: home there here abroad upstairs downstairs, head: motion_verb}
rule:
  en: >-
    A preposition shows the way something moves: “to” a place, “into” or “out of” it, “across” it. Use just
    one, and no “to” before “home” or “there”. Like this: “He runs to the door.”
  es: >-
    La preposición indica por dónde va el movimiento: «to» (a), «into» (adentro), «out of» (afuera), «across»
    (a través). Usa solo una, y no pongas «to» ante «home» o «there». Por ejemplo: «He runs to the door.»
  pt: >-
    A preposição mostra o rumo do movimento: “to” (para), “into” (para dentro), “out of” (para fora),
    “across” (através). Use só uma, e não ponha “to” antes de “home” ou “there”. Por exemplo: “He runs to the
    door.”
  fr: >-
    La préposition indique le trajet : « to » (vers un lieu), « into » (dedans), « out of » (dehors),
    « across » (à travers). Une seule suffit, et pas de « to » devant « home » ou « there ». Exemple : « He
    runs to the door. »
  de: >-
    Die Präposition zeigt den Weg: „to“ (hin), „into“ (hinein), „out of“ (heraus), „across“ (hinüber). Nimm
    nur eine, und kein „to“ vor „home“ oder „there“. Zum Beispiel: „He runs to the door.“
  uk: >-
    Прийменник показує напрямок руху: «to» (до), «into» (усередину), «out of» (назовні), «across» (через).
    Вживай лише один і не став «to» перед «home» чи «there». Наприклад: «He runs to the door.»
  zh: >-
    介词表示移动的方向：“to”是到某处，“into”是进入，“out of”是出来，“across”是穿过。用一个就够，“home”和“there”前不加“to”。例如：“He runs to the
    door.”
  ar: >-
    حرف الجر يبيّن اتجاه الحركة: «to» إلى، و«into» إلى الداخل، و«out of» إلى الخارج، و«across» عبر. يكفي حرف
    واحد، ولا نضع «to» قبل «home» أو «there». مثال: «He runs to the door.‎»
contrast:
  - {text: The frog is jumping into the box.}
  - {text: The frog is jumping over the box.}
practice:
  words:
    leap:
      - {word: into, wrong: to into, opposite: out of}
      - {word: over, wrong: over of, opposite: into}
    errand:
      - {word: to, wrong: towards to, opposite: away from}
      - {word: away from, wrong: away of, opposite: to}
    slope: [{word: up, opposite: down}, {word: down, opposite: up}]
    crossing:
      - {word: bridge, way: across, also: over}
      - {word: river, way: along, also: down}
      - {word: tunnel, way: through, also: past}
  exercises:
    - slots: {who: animal, way: leap, what: container}
      prompt: &arrow
        en: Follow the yellow arrow. Which way is the {who} going?
        es: Sigue la flecha amarilla. ¿Por dónde va?
        pt: Siga a seta amarela. Por onde vai?
        fr: Suis la flèche jaune. Quel est le trajet ?
        de: Folge dem gelben Pfeil. Wo geht es entlang?
        uk: Стеж за жовтою стрілкою. Куди спрямовано рух?
        zh: 看黄色箭头。是往哪里去？
        ar: اتبع السهم الأصفر. إلى أين تتجه الحركة؟
      start: The {who} is jumping
      answers: ["The {who} is jumping {way} the {what}."]
      cues: ["{who}", jump, "{what}"]
      fault: The {who} is jumping {way.wrong} the {what}.
      miss: The {who} is jumping {way.opposite} the {what}.
    - slots: {who: person animal, way: errand, what: [tree, house, castle, tent]}
      prompt: *arrow
      start: The {who} is running
      answers: ["The {who} is running {way} the {what}."]
      cues: ["{who}", run, "{what}"]
      fault: The {who} is running {way.wrong} the {what}.
      miss: The {who} is running {way.opposite} the {what}.
    - slots: {who: person animal, way: slope, what: [tree, ladder, mountain]}
      prompt: *arrow
      start: The {who} is going
      picture: The {who} is climbing {way} the {what}.
      answers: ["The {who} is going {way} the {what}."]
      cues: ["{who}", go, "{what}"]
      fault: The {who} is going {way} of the {what}.
      miss: The {who} is going {way.opposite} the {what}.
    - slots: {who: person animal, what: crossing}
      prompt: *arrow
      start: The {who} is walking
      answers: ["The {who} is walking {what.way} the {what}.", "The {who} is walking {what.also} the {what}."]
      cues: ["{who}", walk, "{what}"]
      fault: The {who} is walking {what.way} of the {what}.
      miss: The {who} is walking under the {what}.
