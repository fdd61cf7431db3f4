level: B1
order: 2
title: Past perfect
patterns:
  # In a condition or a wish the same form tells what never happened, which is another point.
  - {verb: {tense: past, perfect: yes}, unless: [unreal], mark: yes}
examples:
  - The thief had gone before we woke up.
  - She was cross because I'd eaten her cake.
counterexamples:
  - The thief had a bath.
  - She had her hair dyed.
  - I'd like a cake.
