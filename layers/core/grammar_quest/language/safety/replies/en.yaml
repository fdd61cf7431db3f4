self_harm: >-
  That sounds hard. You matter, and you have done nothing wrong. If this is about you or someone you know, please talk
  today to an adult you trust. If anyone is in danger now, call your local emergency number.
