level: A2
order: 4
title: The future with will
patterns:
  - {verb: {tense: future}, mark: yes}
examples:
  - The rocket will land soon.
  - I won't tell anyone.
  - We'll see.
counterexamples:
  - Grandpa wrote a will.
  - I would like some tea.
