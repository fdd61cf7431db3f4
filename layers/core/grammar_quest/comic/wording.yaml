# What each effect adds to an entity's effects string: mild, strong, and the gist for when room is short.
# Image models read these.
# A clause has no semicolon.
article:
  - identity fading toward a blurred silhouette
  - identity lost in a dark faceless silhouette
  - identity faded
tense earlier:
  - aged and dusty, drifting back through decades
  - ancient and cobwebbed, flung back many decades
  - aged decades
tense later:
  - futuristic, drifting ahead through decades
  - glowing chrome, flung many decades into the future
  - futuristic
agreement:
  - split into two conflicting states
  - split wide apart into violently conflicting states
  - split in two
number more:
  - multiplied into a pair of copies
  - multiplied into a crowd of copies
  - multiplied
number fewer:
  - dwindled to a part of itself
  - dwindled to a thin sliver of itself
  - dwindled
preposition:
  - moved literally {direction} {target}
  - flung literally right {direction} {target}
  - misplaced
preposition askew:
  - tipped askew, out of its place
  - tipped far askew, out of its place
  - askew
word_order:
  - rearranged, with two parts swapped
  - rearranged into a jumble of parts
  - rearranged
verb_form:
  - stiffening to stone in mid-action
  - solid cracked stone, frozen in mid-action
  - stone
pronoun:
  - starting to look like {target}
  - taking on the whole look of {target}
  - disguised
word_choice:
  - turning to the wrong material, cheese
  - turned wholly to the wrong material, cheese
  - cheese
spelling:
  - ink running and warping at the edges
  - ink running wildly and warping into a puddle
  - ink runs
punctuation:
  - outline leaking drops of colour
  - outline burst and leaking floods of colour
  - leaking
capitalization smaller:
  - shrunk to a smaller size
  - shrunk to the size of a toy
  - shrunk
capitalization larger:
  - swollen to a larger size
  - swollen like a giant balloon
  - swollen
fragment:
  - missing a piece, as if bitten
  - missing a huge piece, half bitten away
  - piece missing
run_on:
  - smearing into {target}
  - smeared in a long streak into {target}
  - smeared
