level: B2
order: 2
title: Wish and if only
patterns:
  - lemma: wish
    verb: {}
    with:
      - relation: ccomp advcl
        side: after
        is: statement
        verb: {}
        mark: yes
        without: [{relation: mark advmod, word: if when because}]
    mark: yes
  - {verb: {}, with: [if_only], mark: yes}
examples:
  - The fish wishes it had legs.
  - I wish I hadn't shouted.
  - If only it would stop raining!
counterexamples:
  - I wish you luck.
  - She made a wish.
  - They wish to leave.
mistakes:
  - types: tense verb_form agreement word_choice fragment
    at:
      either: [{verb: {}}, {relation: aux auxpass neg}]
      unless: [{lemma: wish}, {head: {lemma: wish}, side: before}]
  - {types: tense verb_form agreement word_choice fragment preposition, removed: to will would}
rule:
  en: >-
    After “wish” or “if only”, step back in time: the past for now, “had” and the third form for a regret,
    and “could” or “would” with a plain verb for a change. Like this: “I wish I had a dog.”
  es: >-
    Tras «wish» o «if only», retrocede un tiempo: pasado para el presente, «had» y participio para un
    lamento, y «could» o «would» con la forma básica para un cambio. Por ejemplo: «I wish I had a dog.»
  pt: >-
    Depois de “wish” ou “if only”, recue um tempo: passado para o presente, “had” e particípio para um
    arrependimento, e “could” ou “would” com a forma básica para uma mudança. Por exemplo: “I wish I had a
    dog.”
  fr: >-
    Après « wish » ou « if only », recule d’un temps : le prétérit pour le présent, « had » et le participe
    pour un regret, « could » ou « would » et la base verbale pour un changement. Exemple : « I wish I had a
    dog. »
  de: >-
    Nach „wish“ oder „if only“ gehst du eine Zeit zurück: Vergangenheit für jetzt, „had“ und dritte Verbform
    für Bedauern, „could“ oder „would“ mit Grundform für eine Änderung. Zum Beispiel: „I wish I had a dog.“
  uk: >-
    Після «wish» чи «if only» час зсувається назад: минулий — про теперішнє, «had» і третя форма — для жалю
    про минуле, «could» чи «would» з початковою формою — для бажаної зміни. Наприклад: «I wish I had a dog.»
  zh: >-
    在“wish”或“if only”后，时态要往过去推：说现在用过去时，表示后悔用“had”加过去分词，希望改变用“could”或“would”加动词原形。例如：“I wish I had a dog.”
  ar: >-
    بعد «wish» أو «if only» نرجع بالزمن خطوة: الماضي للحاضر، و«had» مع التصريف الثالث للندم، و«could» أو
    «would» مع فعل مجرد لتمنّي التغيير. مثال: «I wish I had a dog.‎»
