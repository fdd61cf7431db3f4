# The ways in which a table says things.
#
# A pattern is a regular expression over words in lower case and without punctuation or apostrophes, so that it
# fits speech recognition as well as captions. `@` stands for a spell's name, `^` and `$` for the ends of the
# sentence, and a word in capitals for one of the phrases. Each word is followed by one space, and line breaks
# in a pattern mean nothing. A group with `*` after it repeats 16 times at most.

phrases:
  I: (i|im|ill|id|ima|imma|we|were(?= going| gonna)|lets|let me)
  WILL: |-
    (am|is|are|will|shall|going|gonna|want|wants|wanna|would like|like|to|go|goes|ahead|and|try|tries|trying
    |attempt|attempts|attempting|start|starts|begin|begins|just|then|now|also|still|actually|quickly|probably
    |immediately|instead|first|guess|think|have to|do|bonus|action|reaction|LEVEL)
  RANK: (\d|\d(st|nd|rd|th)|one|two|three|four|five|six|seven|eight|nine|first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|high|higher)
  LEVEL: (RANK level|level RANK)
  SOME: (a|an|the|my|his|her|another|some|that|little|quick|big|good|old|bit of|spell|cantrip|up|out|off|LEVEL)
  CAST: (cast|casts|casting|recast|upcast|ritual cast|quicken|twin)
  USE: |-
    (use|uses|using|do|does|doing|throw|throws|throwing|toss|fire|fires|shoot|shoots|send|hurl|launch|lob
    |hock|chuck|fling|sling|drop|pop|release|releases|unleash|unleashes|invoke|activate|summon|conjure|channel|blast
    |(hit|hits|blast) \w+ with)
  DEED: (give|put|stick|lay|slap|spend|burn|blow|try|let|call|bring|make|create|drop|throw|fire|hit|use|do|pull|set|start|prepare)
  LATER: (tomorrow|later|next (turn|round|time)|in the morning)
  TARGET: (him|her|them|it|us|myself|himself|herself|itself|yourself|everyone|everybody)
  UNIT: (one|two|three|four|five|six|seven|eight|nine)
  NUMBER: (\d{1,3}|(twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety)( UNIT)?|(thir|four|fif|six|seven|eigh|nine)teen|ten|eleven|twelve|UNIT)
  FIGURE: (?<!plus )(?<!level )(?P<figure>NUMBER)
  DICE: ((\d+|NUMBER )?d(4|6|8|10|12)s?)
  HARM: (acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant|slashing|thunder)
  UPON: |-
    ((right |straight |directly |just |over |up |down |out |back |way |aimed |centered |targeting )*
    (on|at|onto|upon|into|inside|in (the|front|between)|around|toward|towards|against|over|next to|between|behind|under|underneath|through|across)
    (?! (a |the |my )?(LEVEL|least|this point|the (moment|same time)|RANK ($|and |so )|deck|wh(at|o|om|ich|ere) |it again|\w+ (turn|way) )))
  NEXT: (I (WILL )*(shoot|attack|stab|swing|move|come|run|hide|(cast|use)(?! (it|that|this|at|(\w+ )?(dice|die|luck|inspiration)) )|inspire|take a)|(as|for|with|use) (a|my) bonus)
  ACTS: (is going|going|will|casts|does|uses|is gonna|gonna)
  FILLER: (okay|ok|so|oh|ooh|ah|and|but|then|all right|all righty|alright|yeah|yes|yep|well|actually|cool|nice|great|sure|no|wait|sorry)

signs:
  # Where a sentence ends in speech without punctuation.
  a fresh start: '(FILLER|I|NUMBER|you|youre|it|its|thats|that is|he|hes|she|shes|they|what|whats|how|which one|can i|is that|go ahead|roll|make an?|as you)(?<!and) '
  more is to come: '(and|but|so|to|the|a|an|of|on|at|if|that|as|with|my|your|for|plus|CAST|USE|i|im|going|gonna) '

  # Whether it was cast.
  dice: '(roll|saving throw|save|spell attack|dc|damage) '
  outright: '(I (WILL )*(CAST|USE)|casts|\w+s going to cast) (SOME )*@'
  second thoughts: '(never mind|nevermind|scratch that|take (that|it) back) '
  a change of mind: '(i (dont|wont|cant|will not|am not going to)|im not going to|lets not) (do|cast) (that|it) |I (WILL )*(just )?(do|cast|use) (\w+ ){1,4}instead '
  a refusal: '^(FILLER )*you (cant|cannot) (?!see|hear|tell)|^(no|nope) (because|you (already|cant|cannot|dont)) |you can only (do|cast|use) '
  consent: '^(FILLER )*(yes|yeah|yep|sure|okay|all right|go for it|go ahead|you (certainly |absolutely )?(can|may)) '
  a go-ahead: '^(okay|ok|all right|all righty|alright|got it|you got it|go for it|sure) '
  a bare nod: '^(FILLER )*(you got it|got it|there you go|go for it|go ahead|good call|noted|fine) $'
  a request: '(can|may) i (\w+ ){0,3}@'
  the name alone: '^(FILLER )*(SOME )*@ $'
  the name is aimed: '^(FILLER )*@ on '
  a call: '(FILLER )*(SOME )*@ ($|UPON |TARGET |again |LEVEL |at LEVEL )'
  a level: 'LEVEL |what level '
  a contest: '(saves?|saving throws?|dc|to hit|attack|damage|roll it) '
  once more: '(another|second) (LEVEL )?@|@ (\w+ ){0,3}again '
  it is being cast: '(CAST|USE|to|its|thats|was) (SOME )*@'

  # Who cast it.
  the verb: '((can|could|has) )?(WILL )*((CAST|USE|puts|lays) )?(SOME )*@'
  I act: 'I (WILL )*((CAST|USE) )?(SOME )*@'
  I act later: '(i|im|ill) (?!think|know|hope|thought|love|said|say)(\w+ ){1,10}(and|to) (then )?((CAST|USE) )?(SOME )*@|my (\w+ ){0,4}@'
  I speak of it: '(i|im|ill|ive|id|my) (\w+ )*@|^(FILLER |just )*(going to|gonna) (\w+ )*@'
  I have it: '(i|ive) (\w+ ){0,3}@'
  said to a player: '(you|youre|your) (\w+ ){0,11}@|^((okay|ok|so|all right|alright|SOME) )*@'
  you are called: '(as )?(you|youre) '
  you act: '(you|youre) (WILL )*(?!casts|uses)((CAST|USE) )?(SOME )*@'
  someone else acts: |-
    (casts|uses|does|throws|fires|shoots|hurls|unleashes|invokes|releases|puts|lays|has cast|is|\w+s going|\w+s gonna|\w+s casting|will|would(?<!i would)|(he|she)(ll| can| could))
    [ ](WILL )*((CAST|USE) )?(SOME )*@
  a turn is called: '(?:brings us|comes|back up) to (\w+) |(\w+) (?:youre|is) up |(?<!ends )(?<!of )(?<!ending )(?<!finishing )(?<!thats )(\w+s) (?:turn|go(?= $)) '
  a turn is closed: '(?:ends?|end of|ending|finish\w*) (?:the )?(\w+s) (?:turn|go) '
  out of turn: '(reaction|legendary|counterspell) '
  someone is going to: '(\w+) is (?:going to|gonna) |(\w+s) (?:going to|gonna) '
  a description: '(who|now|still|on (his|her|its) turn|\w+ing|\w+ed) '

  # How long the table stays with it.
  the turn passes: |-
    (?<!on )(?<!to )(?<!use )(?<!take )(?<!all )your turn |youre up (?!next)|next up |brings us |top of the round |roll initiative[ ]
    |(ends?|end of|ending|finishes|finishing|thats|its now) (your|his|her|its|their|\w+s) (turn|go)[ ]
  a word alone: '^(FILLER |now )*(?!FILLER )\w+ (go )?$'
  another action: 'NEXT '
  the caster moves on: '^(FILLER )*NEXT '
  an attack: 'I (WILL )*(shoot|attack|stab|hit|fire (\w+ ){0,3}at|(take|aim) (\w+ ){0,3}at|throw (\w+ ){1,3}at) '

  # The caster's aim.
  a new clause: '(because|which|while|before|but|so|(with|as) (a|my) bonus|and (i|im|ill|then|it|its|say|you|he|she|as|thats|at the|since|maybe|go|move|run|walk|swim)) '
  a false start: '((FILLER|thats right|however|i mean|what(?= i want)|which(?= as )) )+(?!one |longer |more )'
  bookkeeping: |-
    (((at|as|with|using|for) )?(just )?((a|my|the) )?(LEVEL|bonus action|reaction|action) (spell )?(slot )?
    |(spell|cantrip|again|once again|one more time|now|right now|though|anyway|too|as well|instead|please|real quick|first
    |(really )?quickly|in the meantime|a few times|as a ritual|(right )?from (here|where i am)) |at RANK $)+
  an aside: |-
    (because|cause|while|before|but|if|since|oh|wait|no|sorry|hang on|hold on|let me|by the way|what|how|can i|is that|is it|does|do i|lets|thats|its|my LEVEL|my RANK
    |i (guess|think|mean|hope|dont|have|believe)|right $|okay|yeah|which(?! will| gives| means| lets| adds| makes)
    |so (i|im|ill|the|thats|its|what)(?! can)|just in case|with my|as (a|my) (bonus|action|reaction|ritual|cantrip|free|LEVEL)|for my (bonus|action)
    |and (I )?(WILL )*(say|says|go|yell)(?= $)|during|as (soon|i|we|they|theyre|he|she|you)|it (would|takes|lasts|just)|and (at the same time|since|maybe)
    |and (its|thats|then|as (a|my)|for my|with my)|and (I )?(WILL )*(sing|shoot|attack|hide|hold|use|cast|inspire|do a|take a (step|shot|swing))
    |and (I )?(WILL )*(move|run|back|step|swim|walk|moving|running|backing)(?! (it|him|her|them|the) ))[ ]
  and I: 'and (then|(i|im|ill) (?!say|whisper|think|guess|want (it|to look)))'
  a dangling word: '(on|at|to) $'
  a further deed: '(and (then|say|i|im|ill|you)|i|im|ill|which|so(?! that| we| he| she| they| it| everybody| everyone| i can)) '
  the name is a subject: '@ (spell )?(it \w+s |to (CAST|USE) )'
  the name is a verb: '(I|you) (WILL )*@'
  another target: '^(FILLER )*(no|actually|wait|sorry|i mean) (FILLER )*(I (WILL )*(CAST|put) (it|that) )?(on|at) (?!LEVEL|RANK|least)\w'
  a place: 'UPON \w'
  I am hurt: '(im|i am) (\w+ ){0,2}(hurt|hurting|bad|dying|unconscious|down to|low|at NUMBER) '
  thanks: '^(FILLER )*(thanks|thank you) '
  a target: 'UPON \w|TARGET |(right |straight |over |up |down |back )*to (?!be |hit )\w'
  whom or what for: |-
    ^(\w+ing|TARGET|up|down|out|across|away|you|that|this) |^(all|both|the whole|as an?|as the) |^(back|right|straight|way) (to|up|down|out|in|over|ahead) |where[ ]
    |(?<!do it )UPON \w|(right|over|up|down) (there|here) |to (?!be )\w+ \w|^so[ ]
  a thing: '(an?|the|those|these|both|all|my|some|me) (?!$|long way|last|next|ritual|slot|little one|RANK )'
  a further step: 'and (?!then |I (WILL )*(move|run|go|step|scoot|back|walk|get) )\w+ \w'
  a touch: '(?<!^)(him|her(?= (a|an|the|and|on|in|with|up|some) )|them|everyone|everybody|myself|us) |(on|onto|over|to|in|at) (his|their) |^\w+ gets |(turn|go) invisible '
  an object: '(the|that|this|those|these|both|all|my) \w'
  an aim: |-
    UPON \w|(right |straight |over |up |down |back )*to (?!be |hit )\w+ \w+ \w|right (in|there|here)[ ]
  a placing: |-
    (I|\w+s) (WILL )*(put|putting|place|placing|aim|aiming|target|targeting|center|point|cast|casting|turn|turning|make
    |making|create|creating|punch|hit|blast|give|giving|heal|healing|pick|choose|bring|take|include|grab|grapple)
    [ ](it (?!at LEVEL|at RANK|as a|again|$)|him |her |them |myself |everyone |everybody |us |(a|the|that|this|those|both) (?!$|\w+ (check|roll|save|step|potion|level)|step|bonus|potion|roll|LEVEL))
    |(I|\w+s) (WILL )*(do|doing) (it|that) UPON \w|I (WILL )*(heal|target|mark|pick|choose) (?!NUMBER|up )\w
  a run-up: 'i want to do is '
  an approach: |-
    (I|and) (WILL )*(heal|touch|grab|(point|aim) (\w+ ){0,2}(at|for)|(pat|tap|poke|punch|slap) (\w+ ){1,2}(on|in)|(put|place|lay) (\w+ ){1,2}hands? on
    |(run|walk|go|reach|turn|lean|rush|kneel|fly|crawl) (over |up |down |back )*(to|towards?|next to|behind)) (?!(a|up|out|and|for|with|sleep|bed|CAST|USE) )\w
  a purpose: |-
    (so (that )?(i|we|he|she|they|it|you|\w+one|\w+body) (can|cant|dont|doesnt|wont|gets?|ha(s|ve))|to (try (to|and)|see (if|wh\w+))
    |I (WILL )*(try|trying|attempt|hoping) (to|and)|I (WILL )*(look|looking|search|searching|check|checking) for) (?!(CAST|USE|hit|roll) )\w
  where or whom: '^(FILLER )*((on|at|to|for|toward|against|youre|casting|it|putting|healing) ){0,3}(where|who|whom|which (one|of|guy|way|direction)|on what|at what(?! level)|into what|(whats|what is) it doing|what (form|shape|are you (turning|making|creating|searching|looking)|do you look)) |^(\w+ ){0,3}(on|(on|at|to) (who|whom|what|where|which)) $|^(FILLER )*on (\w+ )+or '
  a proposed aim: 'UPON \w|yourself |(youre|you are) (WILL )*(healing|targeting|aiming|putting|casting it|turning) (?!wh)\w'
  the verb to come: '(and )?(then )?(I )?(WILL )*((CAST|USE) )?(SOME )*$'
  assent: '(yes|yeah|yep|yup|correct|exactly|right|mm hmm|uh huh) '
  it is in place: '@ (is |goes )?(now |placed |cast |up |active )*(on|in effect on) \w'

  # Figures.
  the dice are called: 'DICE |roll (\w+ ){0,2}(damage|healing) |^(FILLER )*(that |it )?hits $|fails? $|how much (damage|healing|do i|does) '
  another roll: |-
    (dc|to hit|d20|attack (roll|bonus|modifier)|spell attack|(roll|make) (for |an? |your |the )?(\w+ )?(attack|check|save|saving throw)
    |saving throws?|initiative|armor class|ac|range|radius|how (far|many feet|long|high)|what level|hit points (do|are))[ ]
  a bare roll: |-
    ^((FILLER|NUMBER|DICE|thats|its|that|it|is|was|be|would|will|makes|plus|another|total|of|a|for|which|points?|i|rolled|got|only|whopping|back|NUMBER (halved|reduced) to) )*?
    FIGURE ((points?|total|even|altogether|in total|each|back|more|for (you|me|everyone|everybody)|to (you|everyone|everybody|all)) )*$
  a total: 'NUMBER points $'
  a figure of damage: 'FIGURE (more |additional )?((points? (of )?)?((HARM )?damage |HARM ($|and |to ))|points of \w+ (blast|bolt|flame|ray) )'
  a figure of healing: |-
    ((?P<verb>heals?|healed|regains?|every\w+ gets) (\w+ ){0,3}?)?FIGURE[ ]
    (?(verb)(?!level|d\d|plus|of )|(additional |more )?(hit points?|hp|health|points? (of )?heal\w+|healing|(back|each)(?= $)|points?(?! of)) )
  a state of health: '(i|im|youre|hes|shes|were|you) (\w+ ){0,3}(at|with|have|has|use|need|down|missing|left) (\w+ ){0,2}NUMBER '
  a correction: '(half|halved|reduced|rounding|rounded|doubled|resistance|actually|sorry) '
  you are hurt: '(?<!as )you (\w+ ){0,3}(take|suffer) (\w+ ){0,6}damage |^(take|taking) '
  its dice: '(?P<count>\d{1,2})d(4|6|8|10|12) (plus (?P<bonus>NUMBER) )?'
  a number: '(?<!that )(?<!this )(?<!the )(?<!other )(?P<figure>NUMBER) (?!feet|foot|of )'
  an ordinal: '(first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|\d(st|nd|rd|th)) '
  a kind of damage: 'HARM damage |NUMBER HARM '
  a check is called: '(make|roll) (for |an? |your )?(\w+ ){0,2}(check|initiative) '
  a check or an attack is called: '(make|roll) (for |an? |your )?(\w+ ){0,2}(check|initiative|attack|saving throw) '
  a share: 'FIGURE ((more|extra|additional|points?|of|damage|then) )*(for|from|with|on) (the |my |your )?@'

  # Verdicts.
  a failed spell: |-
    (spell|^it|nothing|effect) (\w+ ){0,2}(ha(s|ve|ving) no effect|fizzles|fails to take|(doesnt|does not) (\w+ ){0,2}(work|take|affect))
    |(is|was|gets) countered |(uses?|using|burns?|spends?|expends?) (\w+ ){1,5}legendary resistances? |(is|are|seems?) immune[ ]
  it fails by name: '(the|your|his|her) @ (spell |ritual )?(fails|fizzles|has no effect|(does not|doesnt) (work|take))'
  a failed save: |-
    (?<!to )(fails?|failed) (?!to )|(a|another) (\w+ )?(failure|fail)[ ]
    |(not|doesnt|dont|didnt) (make (it|\w+ (\w+ )?(sav\w+|dc))|succeed|save|resist)[ ]
  a made save: |-
    (?<!not )(?<!nt )(?<!to )(make|makes|made) (its|his|her|their|the|that) (\w+ )?sav\w+ |(?<!not )(?<!nt )(?<!to )(succeeds?|resists|(he|she|it|one|that) (still |definitely |just )?saves|that passes)[ ]
    |(thats|is) a (success|save) |(does|do) (save|resist) |(shrugs?|shakes? it) (\w+ ){0,2}off[ ]
  a hit: '(?<!not )(?<!nt )(?<!to )(hits|hit $|will hit |does hit )'
  a miss: '(NUMBER|that|it) (\w+ )?(does not hit|doesnt hit|misses) |(both|all) miss '
  a spell is coming: '(casts?|casting|spell|incantation|arcane|energy|mutter\w*|glyphs?) '
  too weak: '(not (going to be |gonna be |quite )?enough|unsuccessful|(it|that|\w+spell) (fails|doesnt work|does not work)) '
  a condition: '^(FILLER )*(if|unless) '
  a supposition: '(if|unless|whether|would|could|should|might|maybe|lets see|on a (success|fail\w*)|needs? to|has to|have to|death) '

  # Narration.
  a subject: '(the|a|an|this|that|these|those|it|its|he|hes|she|shes|they|you|youre|your|his|her|their|there|theres|all|both|one|every\w+|suddenly|now|thats|NUMBER) '
  a preamble: '(as|when|while|after|before|because|between|or) '
  table talk: |-
    ^(FILLER )+$|(if(?<!as if)|could|would|should|might|maybe|unless|whether|probably|normally|technically
    |i|im|ill|id|ive|lets(?! (me|you|us|him|her|them) )|by the way|(?<!you )make (an?|your) (\w+ ){0,3}(checks?|throws?|saves?|attack|rolls?)|show me|tell me|roll|rolls a|rolls (are|with)|rolled
    |(?<!you )go ahead|go for it|let me|bonus action|range|concentration|level|slots?|want|dc|mark (that|it) (off|down)|remember|on deck|your turn
    |(has|have|needs?) to make|attempt to make|cant|cannot|you do know|shit|fuck)[ ]
  the casting is told: |-
    (you|youre|he|she|as \w+) (\w+ ){0,3}(casts?|casting|finish(es)? (the|your|his|her|casting)|completes? (the|your)|concentrates?|focus(es)?|releases?|mutters?
    |chants?|(reach|reaches|extend|put|place|raise|wave|waves|clutch|grasp|point|thrust) (out|down|your|his|her)|touch(es)?|close your eyes)[ ]
  magic at work: '((the|your|his|her|this|that) (\w+ )?spell(?! (slots?|card|save|attack))|incantation|arcane|divine|magic|magical|magically|energy|energies|spectral|glyphs?|shimmer\w*) '
  a change: |-
    (suddenly|now|you (\w+ ){0,2}(see|watch|feel|hear|sense)|begins? to|starts? to|dies|destroyed|kills|pushed|knocked|appears?|creates?|collapses?|turns? (in)?to
    |becomes?|rises?|opens?|tears?|fades?|forms?|falls?|under the effects?|in effect|takes? (effect|hold)
    |arcs?|hits?|bursts?|blasts?|explodes?|erupts?|slams?|strikes?|streaks?|impacts?|engulfs?|glows?|shatters?)[ ]
  something else begins: |-
    ^(FILLER )*(meanwhile|(as )?you (guys |all )*(make your way|head|continue|walk|travel|approach|enter|begin walking))[ ]
    |(going to|gonna|will) (WILL )*(attack|swing|shoot|bite|strike|take a swing) |^(FILLER )*(\w+ ){1,3}(swings|shoots|bites) at[ ]
  another player acts: 'I (WILL )*(shoot|attack|stab|swing|fire) |NUMBER (to hit|(points of )?(HARM )?damage) '

  # What else a draft of an effect may show.
  the name: '@'
  the name at the end: '@ $'
  a target after the name: '@ (spell )?(UPON \w|TARGET )'
  a target soon after the name: '@ (\w+ ){0,3}(UPON \w|TARGET )|@ (right |straight |over |up |down |back )*to \w'
  a manner after the name: '@ (with|for|from|using|just|really|as|before|while|too|now|first|then|since|because) '
  a time after the name: '@ (\w+ ){0,3}(for (the|an?|one|\d+) (\w+ ){0,2}(hours?|minutes?|day|night|while)|at (that|this) point|on the (way|walk)|in the (morning|meantime))'
  a deed after the name: '@ and '
  a pronoun for a target: '(on|at|to|onto) (TARGET|you|me) '
  a pointer: '(this|that|these|those|both|the) (\w+ )?(one|ones|guy|guys|two|three|dude) '
  points: 'NUMBER (more |additional )?(hit )?points? '
  a new shape: '(turn|chang|transform|mak|look)\w* (\w+ ){0,3}(into|like) \w'
  nothing to show: |-
    (nothing|no (effect|sign|response|answer|reply)|(dont|doesnt|not) (\w+ )?(seem|see|sense|feel|detect|pick|get|find|appear|work))[ ]
  a boon: |-
    (advantage|disadvantage|d4|extra|plus (ten|10)|additional|resistance|immune|half damage|ac|speed|for the next|for (an|one|eight|\d+) (hours?|minutes?))[ ]
  talk of rules: '(checks?|modifier|cantrip|action|concentration|slot|ritual|range|takes? (\w+ ){1,2}minutes?|mark (that|it)|dc|initiative|prepared|spells) '
  a movement: '(runs?|running|moves?|moving|walks?|steps?|stand|back up|sit|sleep|swings?|bonus action|my turn|movement) '
  talk of casting: '(spell|magic|casting|casts?) '
  a gesture: '(pulls?|takes?) out |(hands?|fingers?|symbol|component|incense|mutter\w*|prayer|book) '
  a thought: '(think|know|guess|mean|hope|sorry|remember|thought|believe|forgot) '
  the whole party: '(you guys|you all|rest of you|everyone|everybody) '
  a third person: '(it|its|he|hes|she|shes|they|theyre|the|his|her|their) '
  as you: 'as (you|it|the|he|she) '
  a nod: '(you got it|got it|there you go|go for it|go ahead|good|thats|that is|thank)'

# The signs that count for or against a draft. Fit the weights again after a change.
weighed_anywhere:
  [the name, the name at the end, a target after the name, a target soon after the name, a manner after the name,
   a time after the name, a deed after the name, a place, a pronoun for a target, a pointer, a touch, an approach,
   a failed save, a made save, a hit, a miss, points, a figure of damage, a figure of healing, its dice, a change,
   magic at work, a boon, a new shape, nothing to show, talk of casting, a gesture, table talk, talk of rules, a supposition,
   a thought, a movement, the whole party]
weighed_at_the_start: [an aside, a third person, as you, a nod]

numbers:
  {one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12,
   thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19, twenty: 20,
   thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90}

# Words that name no caster.
openers: [okay, ok, so, and, then, now, but, well, suddenly, meanwhile, yeah, oh, all, right, also, actually, however, instead, after]
stand_ins:
  [i, im, you, youre, your, we, he, hes, hell, his, she, shes, shell, her, him, it, its, they, theyre, them, who, what, which, that,
   thats, this, there, here, one, as, else, anything, anyone, everyone, everybody, guys, nothing, something, someone, where, how, turn, action,
   spell, point, moment, thing, time, can, could, will, now, first, finally, good, sure, fine, cool, nice, great, yes, 'no', yep, sorry,
   up, back, over, out, down, again, just, do, did, does, is, was, my, me, to, of, for, if, when, because]

# Words that tell nothing of an aim.
empty_words:
  [a, an, the, and, then, so, to, at, 'on', of, for, with, as, my, i, im, is, right, just, like, well, okay, yeah, now,
   again, going, gonna, will, do, go, ahead, 'yes', one, time, more, thing, situation, spell, guys, man, baby, shit, fuck, fucker]

# Words that could be said of any cast, and so tell nothing of this one.
idle_words:
  [that, this, those, these, there, here, them, they, your, what, which, over, down, back, from, with, then, again, just, like, well, okay,
   yeah, right, also, really, actually, think, guess, want, will, have, going, gonna, ahead, start, cast, casts, casting, spell, ritual,
   level, first, second, third, fourth, fifth, sixth, bonus, action, turn, time, more, thing, guys, point, moment, before, after, both]
