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
  NUMBER: (\d+|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|twenty|thirty|forty|fifty)
  HARM: (acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant|slashing|thunder)
  UPON: (on|at(?! (a |the )?(LEVEL|least|this point|RANK))|onto|upon|into|around|toward|towards|against|over to|next to|between|behind)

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
  a turn is called: 'brings us to (\w+) |(\w+) (?:youre|is) up |(\w+s) turn '
  the turn passes: |-
    ((?<!on )(?<!to )your turn|youre up|next up|up next|brings us to|top of the round|(ends?|end of|finishes) (your|his|her|its|\w+s) (turn|go))[ ]

  # The caster's aim.
  a new clause: '(because|which|while|before|but|so|and (i|im|ill|then|it|its|say|you|he|she|as|thats)) '
  a false start: '((okay|ok|so|oh|and|but|then|all right|all righty|alright|yeah|yes|well|actually|cool|nice|great|thats right|however|what(?= i want)) )+'
  bookkeeping: |-
    (((at|as|with|using|for) )?(just )?((a|my|the) )?(LEVEL|bonus action|reaction|action) (spell )?(slot )?
    |(spell|cantrip|again|once again|now|right now|though|anyway|too|as well|instead|please|real quick|first) |at RANK $)+
  an aside: |-
    (because|cause|while|before|but|if|since|oh|wait|no|sorry|what|how|can i|is that|does|do i|lets|thats|its|my LEVEL|my RANK
    |i (guess|think|mean|hope|dont|have)|which(?! will| should| gives| means| lets)|so (i|im|ill|the|thats|its|what)
    |and (its|thats|then|as (a|my))|and (I )?(WILL )*(sing|shoot|attack|hide|hold|use|cast)|and I (WILL )*(move|run))[ ]
  a further deed: '(and (then|say|i (say|yell)|you)|i|im|ill|which|so(?! that| we| he| she| they| it)) '
  another action: '(I (WILL )*(shoot|attack|move|run|hide|cast|use)|(as|for|with) (a|my) bonus action) '
  a target: '((right|straight|just|over|up|down) )*UPON \w|TARGET '
  an aim: |-
    ((right|straight|just|over|up|down) )*(UPON \w|to (?!be |hit )\w+ \w+ \w)|right (in|there|here)[ ]
    |(I|\w+s) (WILL )*(put|putting|place|aim|aiming|target|targeting|center|point|cast|turn|make|create|punch|hit|blast|give) (it|him|her|them|myself|a|the)[ ]
    |I (WILL )*heal \w|from \w+ \w+ 
  a deed: |-
    I (WILL )*(?!think|guess|mean|have|can|dont|know|was|might|should|roll|feel|need|get|got|say|just|going|to|will|am|want|do|not|so|hope)\w+ (\w+ ){2}
    |now (youre|hes|shes|its|were) \w
  a wish: 'i want to (do is )?(?!know|see|move|use|cast|do|go|say|be|get|roll|make sure)\w+ (\w+ ){3}'
  a run-up: 'i want to do is '
  the name is a verb: '(I|you) (WILL )*@ the \w'
  an approach: '(touch|touching|grab|(hands?|point) (on|at)|(run|walk|go|reach|turn|lean) (over |up |down )?to) (\w+ ){1,3}and (I )?(WILL )*(CAST|USE) (SOME )*$'
  where or whom: '^(\w+ ){0,4}(where|who|whom|which|on what|at what|into what) |^on $'
  it is being cast: '(CAST|USE|to|its|thats|was) (SOME )*@'

  # Clues, for a cast that has neither an aim nor a ruling.
  a turn towards someone: |-
    (I|and) (WILL )*(heal|touch|grab|(point|aim|look) (\w+ ){0,2}at|(put|place|lay) (\w+ ){1,2}hands? on
    |(run|walk|go|reach|turn|lean|rush|kneel) (over |up |down )?(to|towards?|next to)) (?!(a|up|out|and|for|with|CAST|USE) )\w
  a purpose: |-
    (so (that )?(i|we|he|she|they|it|you|\w+one|\w+body) (can|cant|dont|doesnt|wont)|to (try (to|and)|see (if|wh\w+))
    |I (WILL )*(try|trying|attempt|hoping) (to|and)|I (WILL )*(look|looking|search|searching|check|checking) for
    |I (WILL )*(heal|pick|choose|target|make|turn|bring) (TARGET|you|the)) (?!(CAST|USE|hit|roll) )\w
  a proposed aim: |-
    ((right|straight|just|over) )*(on|at(?! (a |the )?(LEVEL|least|this point|RANK))|onto|into|around|towards?|against|next to|between)
    [ ](?!wh|deck|(my|your|his|her) (turn|way))\w|(youre|you are) (WILL )*(healing|targeting|aiming|putting|casting it|turning) (?!wh)\w
  the verb to come: '(and )?(then )?(I )?(WILL )*(CAST|USE) (SOME )*$'
  casting it: '(CAST|USE|put|putting) (it|that|this|one) '
  assent: '(yes|yeah|yep|yup|correct|exactly|right|mm hmm|uh huh) '
  the casting is told: |-
    (you|youre|he|she) (\w+ ){0,2}(cast|casting|finish (the|your|casting)|complete (the|your)|concentrate|focus|release|mutter|chant
    |(reach|extend|put|place|raise|wave|clutch|grasp) (out|your|his|her)|touch)[ ]
  a bare roll: '^(?:(?:thats|its|so|okay|yeah|a) )*NUMBER (?:(?:points|total) )?$'

  # The ruling.
  a full sentence: '^(\w+ ){4}'
  a preamble: '(as|when|while) '
  table talk: |-
    ^(nice|okay|all right|all righty|yeah|yes) $|(if|could|would|should|might|maybe|unless|whether|probably|normally
    |i(?! heal| deal| regain)|im|ill|lets|by the way|(?<!you )make an? (\w+ ){0,3}(check|throw|save|attack|roll)|show me|tell me|roll|go ahead|go for it|you (do )?have
    |let me|bonus action|range|concentration|level|you can(?! see| hear| feel| now)|want|attempt|dc|mark that|remember)[ ]
  you are hurt: '(?<!as )you (\w+ ){0,3}(take|suffer) (\w+ ){0,6}damage |^(take|taking) '
  an amount of damage: 'NUMBER (points? of )?(HARM )?damage '
  an amount healed: |-
    (heals?|healed|regains?|gains?|gets?) (\w+ ){0,3}NUMBER |NUMBER (additional |more )?(hit points|points? (of )?heal\w+|points? back|healing) |NUMBER points (?!of)
  its dice: '\d+d\d+ (plus NUMBER )?(points of )?(HARM )?damage |\d+d\d+ plus NUMBER '
  a failed spell: '(spell|^it) (\w+ )?(has no effect|fizzles|fails to take)|(is|was|gets) (countered|dispelled) '
  a saving throw: |-
    (fails?|failed|failure on|makes?|made|succeeds? on) (its|his|her|their|that|the) (\w+ )?sav\w+ |legendary resistance to[ ]
    |(it|he|she|they|that) (both |all )?(resists?|miss|misses) |NUMBER (does not hit|doesnt hit|misses)[ ]
  magic at work: '(spell|incantation|arcane|divine|magic|magical|magically|energy|spectral) '
  a change: |-
    (dies|destroyed|kills|marked|freed|cured|pushed|knocked|appears?|creates?|collapses?|vanish\w*|disappears?|turns? (in)?to|becomes?
    |transforms?|shifts?|grows?|rises?|opens?|lifts?|lifted|tears?|floats?|fades?|forms?|falls?|sprouts?|clears?|under the effect|in effect
    |arcs?|hits?|bursts?|blasts?|explodes?|erupts?|slams?|strikes?|streaks?|shoots?|impacts?|engulfs?|burns?|freezes?|glows?|shimmers?|shatters?)[ ]

# Words that name no caster.
openers: [okay, ok, so, and, then, now, but, well, suddenly, meanwhile, yeah, oh, all, right]
stand_ins:
  [i, im, you, youre, your, we, he, hes, his, she, shes, her, it, its, they, theyre, who, what, which, that,
   thats, this, there, here, one, as, else, anything, anyone, everyone, nothing, something, where, how]

# Words that tell nothing of an aim.
empty_words:
  [a, an, the, and, then, so, to, at, 'on', of, for, with, as, my, i, im, is, right, just, like, well, okay, yeah, now,
   again, going, gonna, will, do, go, ahead, one, time, more, thing, situation, spell, guys, man, baby, shit, fuck, fucker]

# In a fight there is always damage nearby. It is only the effect of a spell that deals that kind.
damage:
  acid: [Acid Arrow, Acid Splash, Prismatic Spray]
  bludgeoning: [Arcane Hand, Black Tentacles, Ice Storm, Meteor Swarm]
  cold: [Cone of Cold, Freezing Sphere, Ice Storm, Prismatic Spray, Ray of Frost]
  fire:
    [Burning Hands, Delayed Blast Fireball, Fire Bolt, Fire Storm, Fireball, Flame Blade, Flame Strike, Flaming Sphere,
     Heat Metal, Hellish Rebuke, Incendiary Cloud, Meteor Swarm, Prismatic Spray, Produce Flame, Scorching Ray, Wall of Fire]
  force: [Arcane Hand, Arcane Sword, Disintegrate, Eldritch Blast, Magic Missile, Spiritual Weapon]
  lightning: [Call Lightning, Chain Lightning, Lightning Bolt, Prismatic Spray, Shocking Grasp]
  necrotic: [Blight, Chill Touch, Circle of Death, Finger of Death, Harm, Inflict Wounds, Spirit Guardians, Vampiric Touch]
  piercing: [Insect Plague, Wall of Thorns]
  poison: [Cloudkill, Poison Spray, Prismatic Spray]
  psychic: [Phantasmal Killer, Vicious Mockery]
  radiant: [Flame Strike, Guiding Bolt, Moonbeam, Sacred Flame, Spirit Guardians, Sunbeam, Sunburst]
  slashing: [Blade Barrier, Wall of Thorns]
  thunder: [Shatter, Thunderwave]
healing:
  [Aid, Cure Wounds, Goodberry, Heal, Healing Word, Mass Cure Wounds, Mass Heal, Mass Healing Word,
   Prayer of Healing, Regenerate]

# Spells that deal no damage, but that a target may still save against.
resisted:
  [Animal Friendship, Bane, Banishment, Bestow Curse, Blindness/Deafness, Charm Person, Command, Compulsion, Confusion,
   Contagion, Dominate Beast, Dominate Monster, Dominate Person, Entangle, Eyebite, Faerie Fire, Fear, Feeblemind,
   Flesh to Stone, Geas, Hideous Laughter, Hold Monster, Hold Person, Hypnotic Pattern, Irresistible Dance,
   Mass Suggestion, Modify Memory, Polymorph, Resilient Sphere, Slow, Stinking Cloud, Suggestion, Web, Zone of Truth]

# How a game master tells of each kind of result, often without the name of the spell.
results:
  travel:
    pattern: '(teleport\w*|vanish\w*|reappears?|blinks?|(arcane|purple|purplish) (door\w*|energy)|portal|archway|you (\w+ ){0,2}(appear|arrive)) '
    of: [Blink, Dimension Door, Misty Step, Plane Shift, Teleport, Teleportation Circle, Transport via Plants, Tree Stride, Word of Recall]
  a new shape:
    pattern: '(transform\w*|(turns?|turned|shifts?|changes?|shrinks?|morphs?) (\w+ ){0,2}into|shrinks?|grows?|swells?|looks? like|mist) '
    of: [Alter Self, Animal Shapes, Disguise Self, Enlarge/Reduce, Gaseous Form, Polymorph, Seeming, Shapechange, True Polymorph, Wind Walk]
  vanishing:
    pattern: '(invisible|vanish\w*|disappears?|banished) '
    of: [Banishment, Greater Invisibility, Invisibility, Maze, Mislead]
  stealth:
    pattern: '(plus (ten|10)|shadows (\w+ ){0,3}(around|cling)) '
    of: [Pass Without Trace]
  light:
    pattern: '(glows?|glowing|bright|lights? up|lit up|illuminat\w+|outlined?|sparkl\w+|glitter\w*) '
    of: [Continual Flame, Dancing Lights, Daylight, Faerie Fire, Light]
  lifting:
    pattern: '(you lift|lifted|aloft|into the air|off the ground|(begins?|starts?) to (float|hover|rise|drift)) '
    of: [Feather Fall, Fly, Levitate, Mage Hand, Reverse Gravity, Telekinesis]
  holding:
    pattern: '(paralyzed|restrained|frozen|locks? up|held|vines|asleep|cage|globe|bubble|encapsulat\w+|encased|trapped) '
    of: [Entangle, Forcecage, Hold Monster, Hold Person, Resilient Sphere, Sleep, Web]
  a mind swayed:
    pattern: '(charmed|frightened|dominated|under your (control|command)|glazes? over|friendly) '
    of: [Charm Person, Dominate Beast, Dominate Monster, Dominate Person, Fear, Mass Suggestion, Suggestion]
  an undoing:
    pattern: '(dispel(s|led)|countered|counters|fizzles?|dissipates?|cured|freed|no longer|its gone|(spell|effect|magic|enchantment) (\w+ )?(ends|fades|fails)) '
    of: [Counterspell, Dispel Magic, Greater Restoration, Lesser Restoration, Remove Curse]
  life:
    pattern: '(breath|breathes?|breathing|back to life|eyes (\w+ )?open|(revivify|ritual|resurrection) (fails|succeeds)|stable|stabilized) '
    of: [Raise Dead, Resurrection, Revivify, Spare the Dying]
  knowledge:
    pattern: '(you (\w+ ){0,2}(sense|detect|learn)|auras?|magical (sources?|essence)|emanat\w+|your vision) '
    of: [Arcane Eye, Clairvoyance, Commune with Nature, Detect Evil and Good, Detect Magic, Detect Thoughts, Identify,
         Locate Creature, Locate Object, Scrying, See Invisibility, True Seeing]
  armour:
    pattern: '((to|your|his|her) (ac|armor class)|(rock|stone|bark)\w* (\w+ ){0,2}(skin|shell|exterior)|resistance to) '
    of: [Barkskin, Mage Armor, Protection from Energy, Shield, Shield of Faith, Stoneskin]
  a conjured thing:
    pattern: '(hand|fist|sword|weapon|mace|hammer|wall|sphere|barrier|image|illusion|fog|cloud) (\w+ ){0,4}(appears?|forms?|rises?|materializes?) '
    of: [Antilife Shell, Arcane Hand, Arcane Sword, Fog Cloud, Mage Hand, Major Image, Minor Illusion, Silent Image,
         Spiritual Weapon, Wall of Fire, Wall of Force, Wall of Ice, Wall of Stone, Wall of Thorns, Wind Wall]
  a blast:
    pattern: '(explodes?|detonates?|(bolt|beam|ray|blast) of (\w+ ){0,2}(lightning|energy|light|fire|cold)|shockwave) '
    of: [Chain Lightning, Cone of Cold, Eldritch Blast, Fire Bolt, Fire Storm, Fireball, Guiding Bolt, Lightning Bolt,
         Scorching Ray, Sunbeam, Thunderwave]
  a mark:
    pattern: '(is|are|its|hes|shes) (now )?(hunters )?marked '
    of: [Hunter's Mark]
  growth:
    pattern: '(sprouts?|blooms?|vines|flowers?) '
    of: [Druidcraft, Plant Growth, Spike Growth]
