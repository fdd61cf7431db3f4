# What makes the mention of a spell a cast. The patterns are written as in `signs.yaml`.
#
# A mention earns the weight of its strongest declaration, and of every modifier and circumstance that fits.

threshold: 4

# The weight of a name that is a clause of its own, or has only its target after it.
called_out: 3

declarations:
  I cast: {weight: 6, pattern: 'I (WILL )*CAST (SOME )*@'}
  someone casts: {weight: 5, pattern: 'CAST (SOME )*@'}
  I use: {weight: 5, pattern: 'I (WILL )*USE (SOME )*@'}
  someone uses: {weight: 3, pattern: 'USE (SOME )*@'}
  a character uses: {weight: 4, pattern: '(?<!^)(uses|does|throws|hurls|unleashes|invokes) (SOME )*@'}
  I move and use: {weight: 4, pattern: 'I (\w+ ){1,9}and (then )?(USE|hit) (SOME )*@'}
  I do something with it: {weight: 2, pattern: 'I (WILL )*\w+ (SOME )*@|(i|im|ill|let me) (\w+ )*DEED (\w+ ){0,4}@'}
  a character does something with it: {weight: 2, pattern: '((she|he)ll|\w+s going to|is going to|will|and) DEED(s|es)? (\w+ ){0,3}@'}
  I say what it is: {weight: 1, pattern: '(thats|its|this is) (SOME )*@', said_by: player}
  the name is my verb: {weight: 5, pattern: 'I (WILL )*@'}
  the name is a verb: {weight: 3, pattern: '(going to|gonna|attempt to|attempts to|action to|reaction to|and then|and) @'}
  the name is called out: {weight: 3, pattern: '^((okay|ok|so|oh|then|all right|alright|LEVEL) )*@ ($|(on|at|TARGET|that|the|again) )'}
  I ask to: {weight: 5, pattern: '(can|may) i (\w+ly |just |also |then )?@'}
  the casting is told: {weight: 5, pattern: 'you (\w+ ){0,8}(release|finish|complete|unleash|incantation (for|of)) (\w+ ){0,2}@', said_by: game master}
  the dice are called for: {weight: 2, pattern: 'roll (damage )?for (\w+ )?@', said_by: game master}

modifiers:
  at a level: {weight: 2, pattern: 'LEVEL @|@ (\w+ ){0,3}LEVEL '}
  at a target: {weight: 1, pattern: '@ (spell )?(on|at|upon|onto|into|toward|towards|against|right|straight|TARGET|that \w+) '}
  as an action: {weight: 1, pattern: '(bonus action|reaction|my action) (\w+ ){0,6}@|@ (\w+ ){0,4}(bonus action|reaction) '}
  a supposition: {weight: -5, pattern: '(if|unless|whether|could|would|should|might|maybe|before|when|until|think\w* (about|of)) (?!like )(\w+ ){0,4}@'}
  an ability: {weight: -4, pattern: '(can|able to) (?!i )(\w+ ){0,3}@'}
  a request: {weight: -2, pattern: '(can|may) i (\w+ ){0,3}@'}
  a question about rules: {weight: -3, pattern: '(how|what|who|why|do you|does \w+) (\w+ ){0,3}CAST (SOME )*@'}
  a denial: {weight: -7, pattern: '(not|cant|cannot|dont|didnt|doesnt|wont|never|couldnt|wouldnt|shouldnt|instead of) (I )?(WILL )*((CAST|USE) )?(SOME )*@'}
  the past: {weight: -5, pattern: '(already|did|was|were(?! going| gonna)|had|when i|(could|should|would)ve) (\w+ ){0,3}@|@ (\w+ ){0,3}((earlier|yesterday|ago|last (time|night|week|session|turn|round)) |last $)'}
  a plan: {weight: -5, pattern: 'LATER (\w+ ){0,5}@|@ (\w+ ){0,3}LATER '}
  a feeling: {weight: -4, pattern: '(love|loves|hate|hates|miss|enjoy) (SOME )*@'}
  a spell is chosen: {weight: -5, pattern: '(prepar\w+|copy\w*|scribe|learn\w*|swap\w*|about) (\w+ (and|or|for) )?(\w+ \w+ and )?@|@ (\w+ ){0,3}(spellbook|new spell) '}
  a possession: {weight: -3, pattern: '(leave|keep|lose|have|has|got|know|knows|learn|prepare|prepared|of|your|from|by|plus) (SOME )*@'}
  it is already running: {weight: -4, pattern: '(still|dismiss|end|ending|drop my|drop the|cancel|move|transfer|shift|maintain|holding|concentrating on|under|because of) (\w+ ){0,2}@|@ (\w+ ){0,3}(transfer|still) |(of|on|in) \w+s @'}
  a memory: {weight: -4, pattern: '(remember|that time|glad|to be fair) (\w+ ){0,6}@|@ (\w+ ){0,2}(back at|this morning) '}
  a remark on it: {weight: -3, pattern: '@ (spell )?(is|was|has|does|doesnt|would|lasts|damage|still|works?|potions?) '}
  a rule read out: {weight: -4, pattern: 'can use (\w+ ){0,3}to CAST (SOME )*@'}
  a proposal: {weight: -2, pattern: 'lets @'}
  a lamp: {weight: -5, pattern: '(torch|lantern|lamp|candle|fire|flame|sun|moon)\w* (\w+ ){0,2}cast\w* @'}
  advice: {weight: -3, pattern: '(you|somebody|someone|anybody) (WILL )*((CAST|USE) )?(SOME )*@|^(FILLER )*(just|please) cast (SOME )*@', said_by: player}

circumstances:
  a question: -1
  the name alone as a question: -3
  the name alone as a shout: 1
  the game master's own words: -1
  a player's own words: -1
  the game master assents: 3
  the game master hints at its result: 2
  the game master repeats the name: 2
  another player repeats the name: 1
  the game master calls for dice: 1
  it is the speaker's turn: 1
  its level is settled: 1
  its dice are rolled: 3
  its result is told: 2
  it is taken back: -12
  the caster thinks again: -12
  it is not allowed: -12
  it is asked for and allowed: 2

# Names that are also everyday words. "I jump" and "I use my shield" are no casts, so these need the verb.
everyday:
  [Aid, Alarm, Awaken, Blink, Blur, Clone, Command, Confusion, Creation, Darkness, Darkvision, Daylight, Dispel, Dream,
   Fear, Fly, Gate, Grease, Harm, Heal, Identify, Jump, Knock, Light, Magic Weapon, Maze, Message, Reduce,
   Resistance, Sending, Shatter, Shield, Silence, Sleep, Slow, Suggestion, Symbol, Sympathy, Tongues, Web,
   Weird, Wish, the mansion, my mansion]
everyday_needs: '(CAST|use|uses|using|spell|cantrip|LEVEL) @|@ (spell|cantrip) '
