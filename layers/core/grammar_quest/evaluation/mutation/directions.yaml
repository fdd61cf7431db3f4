# How each type's visual direction tends to be put into words: the beginnings of words. Model-written.
# Words can't prove a direction, so their absence only warns. The judge is the real test.
article: fad identit blur silhouett generic faceless featureless anonym indistinct vague nondescript
tense earlier: age aging old ancient antique sepia dust cobweb vintage past wrinkl decay elderly
tense later: futur chrome neon holog cyber sci-fi robot high-tech
agreement: split conflict contradict halves divid clash oppos mismatch
number more: multipl cop duplicat clon several many crowd twin replica
number fewer: dwindl part sliver fraction reduc single remnant
preposition: mov flung plac put reloc position literal float hover sunk sink wedg stuck perch inside under
word_order: rearrang jumbl scrambl shuffl swap reorder misplac
verb_form: stone stiff statue petrif rigid frozen granite marble
pronoun: look resembl likeness appearance features disguis
word_choice: material made turn
spelling: ink warp run drip melt distort
punctuation: outline leak seep spill bleed ooz
capitalization smaller: shrink shrunk small tiny miniature
capitalization larger: swell swollen larg giant huge balloon inflat enormous
fragment: missing piece chunk bitten incomplete gap hole
run_on: smear merg blend streak fus
