sentence: '{subject} {happened}.'
and: '{first} and {last}'
comma: ', '
article: fades into a nobody
tense earlier: grows decades older
tense later: zooms decades into the future
agreement: splits into two quarrelling halves
number more: multiplies
number fewer: dwindles to a sliver
preposition: goes exactly where your words say
preposition askew: tips over sideways
word_order: gets all jumbled up
verb_form: turns to stone
pronoun: starts to look like someone else
word_choice: turns into cheese
spelling: melts into runny ink
punctuation: springs a leak
capitalization smaller: shrinks
capitalization larger: swells up like a balloon
fragment: loses a piece
run_on: smears into the neighbour
dimmed: is not in your sentence and turns pale
deleted: vanishes
fallen: falls to the floor
clean: Your words keep the picture safe.
drawn: The picture follows your words.
carried: Earlier mistakes follow the story into this panel.
upheld: Your teacher agrees with you, and that damage is undone.
collapsed: The scene collapses! Rewrite this panel to save it.
