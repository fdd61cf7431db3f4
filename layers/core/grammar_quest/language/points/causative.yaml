level: B2
order: 3
title: Have something done
patterns:
  - lemma: have get
    verb: {passive: no}
    mark: yes
    either:
      - with:
          - relation: ccomp xcomp oprd
            tag: VBN VBD
            side: after
            without: [{relation: aux auxpass mark}, {relation: dobj}]
            either: [{with: [subject]}, {head: {with: [object]}}]
            unless:
              - {word: left called named}
              - {word: closed shut crossed folded, head: {lemma: have}}
              - {word: made, with: [{word: of}]}
            mark: yes
      # A parser may hang the participle on the object. "Has a dog called Rex" does hang there.
      - with:
          - relation: dobj
            with:
              - {relation: poss}
              - {relation: acl, tag: VBN, unless: [{word: left called named}], mark: yes}
      # Had the vet look at it, got him to help
      - with: [{relation: ccomp, tag: VB, verb: {tense: none}, with: [subject], mark: yes}]
      - {lemma: get, with: [{relation: dobj, tag: PRP NNP}, marked_infinitive], unless: [have_got]}
examples:
  - The pirate had his beard trimmed.
  - We are getting the sofa cleaned.
  - She got her brother to cook.
counterexamples:
  - The pirate has a broken arm.
  - The pirate had trimmed his beard.
  - He has a parrot called Biscuit.
