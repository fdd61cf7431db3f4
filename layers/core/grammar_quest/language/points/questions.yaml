level: A1
order: 12
title: Questions
patterns:
  # The order of the subject and the first verb makes a question, so the subject is marked too.
  - {verb: {question: yes}, with: [{is: subject, mark: yes}], mark: yes}
  - {verb: {question: yes}, relation: ROOT, mark: yes}
  - tag: WP WRB WDT WP$
    mark: yes
    either: [{head: {verb: {question: yes}}}, {head: {head: {verb: {question: yes}}}}]
examples:
  - Where does the octopus live?
  - Is the soup hot?
  - Who took the biscuit?
counterexamples:
  - I know where the octopus lives.
  - What a big cake!
