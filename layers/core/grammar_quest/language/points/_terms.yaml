# Patterns that several points share. A term may use those above it.
subject: {relation: nsubj nsubjpass csubj expl}
