# What makes the mention of a spell a cast.
#
# A pattern is a regular expression over the words around the name, in lower case and without punctuation
# or apostrophes, so that it fits speech recognition as well as captions. `@` stands for the name, `^` and
# `$` for the ends of the sentence, and a word in capitals for one of the phrases below. Each word is
# followed by one space, and line breaks in a pattern mean nothing.
#
# A mention earns the weight of its strongest declaration, and of every modifier and circumstance that fits.

threshold: 4

phrases:
  I: (i|im|ill|id|ima|imma|we|lets|let me)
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
  TARGET: (him|her|them|it|us|myself|himself|herself|everyone|everybody)

declarations:
  I cast: {weight: 6, pattern: 'I (WILL )*CAST (SOME )*@'}
  someone casts: {weight: 5, pattern: 'CAST (SOME )*@'}
  I use: {weight: 5, pattern: 'I (WILL )*USE (SOME )*@'}
  someone uses: {weight: 3, pattern: 'USE (SOME )*@'}
  a character uses: {weight: 4, pattern: '(uses|does|throws|hurls|unleashes|invokes) (SOME )*@'}
  I move and use: {weight: 4, pattern: 'I (\w+ ){1,9}and (then )?(USE|hit) (SOME )*@'}
  I do something with it: {weight: 2, pattern: 'I (WILL )*\w+ (SOME )*@'}
  the name is my verb: {weight: 5, pattern: 'I (WILL )*@'}
  the name is a verb: {weight: 3, pattern: '(going to|gonna|attempt to|attempts to|action to|reaction to|and then|and) @'}
  the name is called out: {weight: 3, pattern: '^((okay|ok|so|oh|then|all right|alright|LEVEL) )*@ ($|(on|at|TARGET|that|the|again) )'}
  the dice are called for: {weight: 2, pattern: 'roll (damage )?for (\w+ )?@', said_by: game master}

modifiers:
  at a level: {weight: 2, pattern: 'LEVEL @|@ (\w+ ){0,3}LEVEL '}
  at a target: {weight: 1, pattern: '@ (spell )?(on|at|upon|onto|into|toward|towards|against|right|straight|TARGET) '}
  as an action: {weight: 1, pattern: '(bonus action|reaction|my action) (\w+ ){0,6}@|@ (\w+ ){0,4}(bonus action|reaction) '}
  a supposition: {weight: -5, pattern: '(if|unless|whether|could|would|should|might|maybe|before|when|until) (?!like )(\w+ ){0,4}@'}
  an ability: {weight: -4, pattern: '(can|able to) (?!i )(\w+ ){0,3}@'}
  a request: {weight: -2, pattern: '(can|may) i (\w+ ){0,3}@'}
  a question about rules: {weight: -3, pattern: '(how|what|who|why|do you|does \w+) (\w+ ){0,3}CAST (SOME )*@'}
  a denial: {weight: -7, pattern: '(not|cant|cannot|dont|didnt|doesnt|wont|never|couldnt|wouldnt|shouldnt|instead of) (I )?(WILL )*((CAST|USE) )?(SOME )*@'}
  the past: {weight: -5, pattern: '(already|did|was|were|had|glad|when i|(could|should|would)ve) (\w+ ){0,3}@|@ (\w+ ){0,3}((earlier|yesterday|ago|last (time|night|week|session|turn|round)) |last $)'}
  a plan: {weight: -5, pattern: '(tomorrow|later|next (turn|round|time)) (\w+ ){0,5}@|@ (\w+ ){0,3}(tomorrow|later|next (turn|round|time)) '}
  a possession: {weight: -3, pattern: '(have|has|got|know|knows|learn|prepare|prepared|of|your|from|by|plus) (SOME )*@'}
  a remark on it: {weight: -3, pattern: '@ (spell )?(is|was|has|does|doesnt|would|lasts|damage|still|works?|potions?) '}
  a rule read out: {weight: -4, pattern: 'can use (\w+ ){0,3}to CAST (SOME )*@'}
  a proposal: {weight: -2, pattern: 'lets @'}
  a lamp: {weight: -5, pattern: '(torch|lantern|lamp|candle|fire|flame|sun|moon)\w* (\w+ ){0,2}cast\w* @'}
  advice: {weight: -3, pattern: 'you (WILL )*((CAST|USE) )?(SOME )*@', said_by: player}

circumstances:
  a question: -1
  the name alone as a question: -3
  the name alone as a shout: 1
  the game master's own words: -1
  the game master repeats the name: 2
  another player repeats the name: 1
  the game master calls for dice: 1
  it is taken back: -7
  it is not allowed: -7

# Names that are also everyday words. "I jump" and "I use my shield" are no casts, so these need the verb.
everyday:
  [Aid, Alarm, Awaken, Blink, Blur, Clone, Command, Confusion, Creation, Darkness, Darkvision, Daylight, Dream,
   Fear, Fly, Gate, Grease, Harm, Heal, Identify, Jump, Knock, Light, Magic Weapon, Maze, Message, Reduce,
   Resistance, Sending, Shatter, Shield, Silence, Sleep, Slow, Suggestion, Symbol, Sympathy, Tongues, Web,
   Weird, Wish]
everyday_needs: '(CAST|use|uses|using|spell|cantrip|LEVEL) @|@ (spell|cantrip) '

# Patterns over whole sentences, or over the words that lead up to the name.
signs:
  dice: '(roll|saving throw|save|spell attack|dc|damage) '
  outright: '(I (WILL )*(CAST|USE)|casts|\w+s going to cast) (SOME )*@'
  second thoughts: '(never mind|nevermind|scratch that|take (that|it) back) '
  a refusal: '^(no |sorry )*you (cant|cannot) (?!see|hear|tell)'
  the name alone: '^(SOME )*@ $'
  once more: '(another|second) (LEVEL )?@|@ (\w+ ){0,3}again '
  the verb: '(WILL )*((CAST|USE) )?(SOME )*@'
  I act: 'I (WILL )*((CAST|USE) )?(SOME )*@'
  said to a player: '(you|youre|your) (\w+ ){0,8}@|^((okay|ok|so|all right|alright|SOME) )*@'
  someone else acts: '(casts|uses|does|throws|fires|shoots|hurls|unleashes|invokes|is|\w+s going|\w+s gonna|will) (WILL )*((CAST|USE) )?(SOME )*@'
  nothing more: '@ ((again|spell|now|though|anyway|as a (reaction|bonus action)|too|as well|instead|then|at|LEVEL|RANK) )*$'
  an aim: |-
    ^((and|then|so|just) )*((i|it) (?!think|guess|mean|have|can|dont|know|was|is|might|should|roll)(\w+ ){4}
    |on \w+ |(at(?! LEVEL)|to|right (in|on|at|there)|from|into|around|a) (\w+ ){2})
  a target: '@ (spell )?(on|at(?! LEVEL)|onto|upon|into|around|toward|towards|against|right (on|at|in)) \w|@ TARGET '
  you are hurt: '(?<!as )you (\w+ ){0,3}(take|suffer) (\w+ ){0,6}damage '
  a turn is called: 'brings us to (\w+) |(\w+) (?:youre|is) up |(\w+s) turn '
  a full sentence: '^(\w+ ){7}'
  a verdict: |-
    (fails?|failed|succeeds?|resists?|misses|no effect|fizzles?|goes off|(not |doesnt )?makes? (its|his|her|their) (\w+ )?sav\w+
    |countered|dispelled|loses the spell|(is|are|falls?) (now )?(dead|unconscious|asleep|paralyzed|restrained|charmed|frightened|prone))[ ]
  a bare total: '\d+ points (?!of)'
  its dice: '\dd\d+ plus '
  table talk: |-
    (if|could|would|should|maybe|i|im|ill|lets|by the way|make an?|show me|tell me|cant|roll|go ahead|go for it|you (do )?have
    |let me|bonus action|range|concentration|level|you can(?! see| hear| feel))[ ]
  the turn passes: '(your turn|youre up|next up|up next|brings us to|top of the round|ends? (your|his|her|its) turn) '
  magic at work: '(spell|cast|casting|incantation|arcane|divine|magic|magical|magically|energy|spectral) '
  a total: '\w+ (hit )?points '
  damage: '(points? of|takes?|taking|deals?|suffers?|half) (\w+ ){0,3}damage '
  healing: '(hit points|heals?|healed|regains?|points of healing|wounds (\w+ ){0,2}close) '

# Words that name no caster.
openers: [okay, ok, so, and, then, now, but, well, suddenly, meanwhile, yeah, oh, all, right]
stand_ins:
  [i, im, you, youre, your, we, he, hes, his, she, shes, her, it, its, they, theyre, who, what, which, that,
   thats, this, there, here, one, as, else, anything, anyone, everyone, nothing, something, where, how]

# Which of the game master's sentences tells the effect.
rulings:
  it does what this spell does: 7
  it does what this spell can't: -6
  it hurts the caster: -8
  it gives a verdict: 3
  it speaks of the magic: 3
  it names the dice: 2
  it speaks of the target: 1
  it answers at once: 1
  it answers a typed turn: 4
  it tells of a change: 2
  it tells of several changes: 1
  it is table talk: -4

# The kinds of change that a spell makes.
outcomes:
  - '(dies|destroyed|killing|kills|marked|freed|invisible|pushed|knocked) '
  - '(appears?|creates?|collapses?|vanish\w*|disappears?|turns? (in)?to|becomes?|transforms?|shifts?|grows?|rises?|opens?|lifts?|tears?|floats?|fades?|forms?|falls?) '
  - '(bursts?|blasts?|explodes?|erupts?|slams?|strikes?|streaks?|shoots?|impacts?|engulfs?|burns?|freezes?|glows?|shimmers?|shatters?) '

# In a fight there is always damage nearby. It is only the effect of a spell that can deal it.
harmful:
  [Acid Arrow, Acid Splash, Arcane Hand, Arcane Sword, Black Tentacles, Blade Barrier, Blight, Burning Hands,
   Call Lightning, Chain Lightning, Chill Touch, Circle of Death, Cloudkill, Cone of Cold, Delayed Blast Fireball,
   Disintegrate, Eldritch Blast, Finger of Death, Fire Bolt, Fire Storm, Fireball, Flame Blade, Flame Strike,
   Flaming Sphere, Freezing Sphere, Guiding Bolt, Harm, Heat Metal, Hellish Rebuke, Ice Storm, Incendiary Cloud,
   Inflict Wounds, Insect Plague, Lightning Bolt, Magic Missile, Meteor Swarm, Moonbeam, Phantasmal Killer,
   Poison Spray, Prismatic Spray, Produce Flame, Ray of Frost, Sacred Flame, Scorching Ray, Shatter,
   Shocking Grasp, Spirit Guardians, Spiritual Weapon, Sunbeam, Sunburst, Thunderwave, Vampiric Touch,
   Vicious Mockery, Wall of Fire, Wall of Thorns]
healing:
  [Aid, Cure Wounds, Goodberry, Heal, Healing Word, Mass Cure Wounds, Mass Heal, Mass Healing Word,
   Prayer of Healing, Regenerate, Revivify]
