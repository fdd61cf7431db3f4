level: A2
order: 16
title: Linking words
patterns:
  - {relation: cc, either: [{lemma: but so yet}, {head: {with: [{relation: conj, verb: {}}]}}], mark: yes}
  - {word: because although though while whereas however therefore despite meanwhile afterwards, mark: yes}
  - {word: after as before until since so, relation: mark, mark: yes}
  - {word: when, head: {relation: advcl}, mark: yes}
  - {word: so then first next finally later, relation: advmod, side: before, head: {verb: {}}, mark: yes}
  - {word: after, next: {word: that, relation: pobj}, mark: yes}
examples:
  - The dog barks because it is hungry.
  - It was dark, so we lit a lamp.
  - She knocked, but nobody came.
counterexamples:
  - The dog is so hungry.
  - He buys bread and butter.
  - When is the party?
