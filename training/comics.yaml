# What a learner might write about a comic, in every construction of the course. Model-written.
# It adds to scenes.yaml and is read in the same way. In <act:VBD> each *verb takes the form of that tag,
# or the last word if none is marked. A semicolon stands for a comma, and an underscore for a space.
# Anything may do anything to anything, so that the parser learns to follow the words and not their sense.

scene: >-
  <clause>., <clause>., <clause>., <clause>., <clause>., <clause>., <clause>., <clause>., <clause>., <clause>!,
  <simple>., <simple>., <simple>., <simple>., <simple>., <simple>., <ongoing>., <ongoing>., <ongoing>., <ongoing>.,
  <described>., <described>., <described>., <described>., <question>?, <question>?, <question>?,
  <opener>(;|) <clause>., <opener>(;|) <clause>., <clause> <time>., <linked>., <linked>., <linked>.,
  <supposed>., <supposed>., <reported>., <reported>., <passive>., <passive>., <caused>., <related>., <related>.,
  <order>(.|!), <caption>., <who> <does>., <who> is <doing>.

one: >-
  (the|the|a) <being>, (the|the|a) <being>, the <being>, the <being>, (the|a) <quality> <being>, (he|she|it), (he|she),
  <name>, (the|a) <item>, (the|a) <quality> <item>, (the|a) <size> <colour> <noun>, (his|her|my|their|this|that) <noun>,
  (the <being>|<name>)'s (<quality> |||)<noun>, (the|a) <being> (in|with) a <colour> <clothing>, (someone|everyone|nobody),
  (the|a) (<noun>|police|school|pizza|tennis|birthday|toy|fire) <noun>, (the|a) <noun>
many: >-
  the <nouns>, <amount> <nouns>, <amount> <nouns>, <amount> <quality> <nouns>, (they|we|you|I), they, <one> and <one>,
  (these|those|his|her|the <being>'s|the <number>|all the|both) <nouns>, <nouns>, the <quality> <nouns>
object: >-
  (the|a) <noun>, (the|a) <noun>, the <noun>, the <being>, (the|a) <item>, (the|a) <quality> <noun>,
  (the|a) <size> (<colour>|old <colour>|<colour> wooden) <item>, (his|her|their|its) (<quality> ||)<noun>,
  (him|her|it|them|me|us|something|everything|himself|each other), <name>, <amount> (<quality> ||)<nouns>,
  <amount> (<quality> ||)<nouns>, the <nouns>, <nouns>, (some |a little |a lot of |the |||)<stuff>,
  (the <being>|<name>)'s <noun>, a (piece|slice|cup|bag|box|bowl|bunch) of (<stuff>|<nouns>),
  (the|a) <noun> and (the|a) <noun>, (the|a) <noun> (with|of) (<nouns>|a <quality> <item>)
noun: <being>, <item>
nouns: <being:NNS>, <item:NNS>
being: >-
  <person>, <person>, <animal>, <animal>, (elephant|giraffe|snake|spider|cow|pig|sheep|goat|chicken|fish|bee|fly),
  (ghost|alien|clown|baby|lady|kid|guy|cook|monster|giant|dinosaur|penguin|shark|wolf|tiger|bat|seal|crab)
item: >-
  <thing>, <thing>, <furniture>, <container>, <clothing>, (door|window|chair|tree|car|bus|train|boat|bike|rocket|plane),
  (banana|orange|pizza|carrot|balloon|kite|drum|guitar|clock|watch|fridge|fence|cloud|moon|present|plant|brush|tent)
clothing: hat, coat, dress, shirt, scarf, cap, jacket, skirt, tie, mask
name: Tom, Anna, Maria, Sam, Omar, Lucy, Max, Mr. Brown, Mrs. Green, Captain Lee, Grandma, Pip, Detective Rose
quality: <colour>, <colour>, <look>, <manner>, <size>, very <manner>, (sad|scared|surprised|excited|funny|giant|dark blue)
number: two, two, three, three, four, five, six, seven, eight, nine, ten, twelve, twenty, 2, 3, 15, a hundred
amount: <number>, <number>, <number>, (some|many|no|several|a few|a lot of|lots of|a pair of|a group of|too many)
at: >-
  on, on, in, in, under, behind, in front of, beside, next to, near, above, below, over, inside, outside, on top of,
  by, at, opposite, to the (left|right) of, on the (left|right) of, in the middle of, against, around
toward: to, into, onto, out of, from, across, through, over, towards, along, past, up, down, off, around, away from
where: >-
  <at> <object>, <at> (the|a) (<quality> ||)<noun>, <at> the <item>, <at> the <item>, <place>,
  between the <noun> and the <noun>, <at> the <item> (<place>|with <object>)
time: >-
  yesterday, today, now, every (day|morning|week), last (night|week|year), tomorrow, again, right now, two days ago,
  at (night|noon|six o'clock|the weekend), on (Monday|Sunday morning|his birthday), in (the morning|July|winter|1999),
  (for|after|in) (an hour|two days|ten minutes), (before|after|during|until) (dinner|the party|the storm)
opener: >-
  (then|now|suddenly|finally|first|next|later|however|luckily|maybe|after that|in the end|one day|in the picture),
  <time>, <where>, (after|before|while) <act:VBG>
transitive: >-
  eat, bite, kick, chase, hold, carry, ride, wear, drink, throw, catch, push, pull, hit, hug, kiss, wash, paint, draw,
  read, open, close, break, drop, find, take, steal, feed, watch, see, follow, help, cook, cut, lift, drive, build, buy,
  examine, touch, hide, fix, clean, love, like, want, need, scare, tickle, lick, smell, water, brush, pet, bake, fly,
  play, climb, cross, pack, guard, attack, rescue, swallow, juggle, photograph, deliver, teach, serve, use, visit, make
intransitive: >-
  dance, sleep, sit, stand, run, walk, jump, swim, fly, sing, cry, laugh, smile, play, wait, hide, work, read, eat, fall,
  shout, wave, skate, ski, rest, fish, cook, bark, climb, drive, land, float, spin, talk, paint, exercise, live, fight
moving: go, run, walk, jump, fly, swim, climb, fall, drive, roll, crawl, come, move, ride, hop, sail, slide
act: >-
  *<transitive> <object>, *<transitive> <object>, *<transitive> <object>, *<transitive> <object>, *<transitive> <object>,
  *<transitive> <object> <where>, *<transitive> <object> <where>, *<transitive> <object> (with|for|from) <object>,
  *<transitive> <object> <how>, *<intransitive>, *<intransitive> <where>, *<intransitive> <where>,
  *<intransitive> (<how>|fast|well|together|outside|alone), *<intransitive> (<where> |)with <object>,
  *<intransitive> and *<intransitive>, *<transitive> <object> and *(<transitive> <object>|<intransitive>),
  *<moving> <toward> <object>, *<moving> <toward> the <item>, *<moving> from the <item> to the <item>,
  *(put|throw|push|kick|drop|carry|pour) <object> (<toward>|<at>) the <noun>,
  *(give|show|bring|send|buy|hand|teach|read|offer) (<someone>|the <noun>) <object>,
  *(give|show|bring|send|throw|sell|deliver|read|explain) <object> to (<someone>|<object>),
  *(look at|look for|talk to|listen to|wait for|point at|laugh at|think about|run after|ask for|play with) <object>,
  *(pick up|put on|take off|turn on|knock over|throw away|wake up|clean up|cut down|hold up|blow out) <object>,
  *(sit down|stand up|wake up|run away|fall down|fall asleep|go home|come back|get up|jump up and down),
  *(want|try|decide|need|hope|start|learn|forget|like|refuse) to <plain act>,
  *(enjoy|like|love|hate|stop|keep|start|finish) <plain act:VBG>, *(ask|tell|want|teach|help) <someone> to <plain act>,
  *(see|watch|hear) the <being> <plain act:VBG>, *(use|take|buy) <object> to <plain act>,
  *(look|feel|become|get|turn|seem) (<mood>|<colour>), *(paint the <item> <colour>|make the <being> <mood>),
  *have (<object>|lunch|fun|a party|a bath), *go (swimming|shopping|fishing|for a walk),
  *(take|draw|paint) a picture of <object>, *(take care of|have a look at) <object>
plain act: >-
  *<transitive> <object>, *<transitive> <object>, *<transitive> the <noun>, *<intransitive>, *<intransitive> <where>,
  *<moving> <toward> the <item>
mood: happy, sad, angry, scared, tired, hungry, surprised, bored, excited, sick, sleepy, worried, cold, wet
so: <mood>, <mood>, <colour>, <size>, <look>, (very|really|so|quite) <mood>, <where>, <where>, <where>, a <quality> <noun>
not: n't, n't, _not

simple: <one> <act:VBZ>, <one> <act:VBZ>, <one> <act:VBZ>, <many> <act>, <one> <act:VBD>, <many> <act:VBD>
ongoing: >-
  <one> is <act:VBG>, <one> is <act:VBG>, <one> is <act:VBG>, <many> are <act:VBG>, <one> was <act:VBG>,
  <many> were <act:VBG>, (he|she|it|the <being>)'s <act:VBG>, (they're|I'm|we're) <act:VBG>,
  <one> is (<how>|still|also|now) <act:VBG>
clause: >-
  <simple>, <simple>, <ongoing>, <one> (does|did)<not> <act>, <many> (do|did)<not> <act>, <one> (is|was)<not> <act:VBG>,
  <one> (<often>|<how>) <act:VBZ>, <one> (can|can't|cannot|could|couldn't) <act>, (<one>|<many>) (will|won't) <act>,
  (he|she|they|I)'ll <act>, (<one> is|<many> are|<one> was|<one> isn't) (going|going|about|able) to <act>,
  (<one> has|<many> have|he's|they've|<one> hasn't) (just |already |never |||)<act:VBN>,
  (<one> had|<many> had|she'd|<one> hadn't) (already |||)<act:VBN>,
  (<one> has|<many> have|she's|<one> had) been <act:VBG> (for (hours|a week)|since (noon|Monday)|all day),
  <one> (must|mustn't|should|shouldn't|has to|had to|doesn't have to|ought to|needs to|would like to|had better) <act>,
  (<one>|<many>) (used to|used to|didn't use to) (<act>|be <so>), <one> (must|might|may|can't|could) be (<so>|<act:VBG>),
  <one> (must|might|can't|should) have <act:VBN>, (<one> has|<many> have|he's|I've|<one> hasn't) got <object>,
  (<one> has|<many> have|<one> had|<one> doesn't have) <object>
described: >-
  <one> (is|is|was|isn't|is not) <so>, <one> is <so>, <many> (are|are|were|aren't) <so>, (he|she|it|that)'s <so>,
  there (is|was|isn't) a (<quality> |)<noun> (<where>|<where>|<act:VBG>), there's (a <noun>|some <stuff>) <where>,
  there (are|were) <amount> (<quality> |)<nouns> (<where>|<where>|<act:VBG>), there aren't (any|enough) <nouns> <where>,
  <one> is (much |)(bigger|smaller|taller|faster|happier|better|worse|more <mood>|less <mood>) than <object>,
  <one> (is|isn't) as (<size>|<mood>) as <object>, <one> <intransitive:VBZ> (faster|better|more <how>) than <object>,
  <one> is the (biggest|smallest|tallest|best|oldest|most <look>) (<noun> |<noun> |)(<place>|of all),
  <one> is too (<size>|<mood>|heavy) (to <plain act>|for <object>|for <someone> to <transitive>),
  <one> (is|isn't) (<size>|strong|old) enough to <plain act>, <one> is so <mood> that <simple>,
  (this|that|it) is (<object>|mine|hers|the <being>'s), <one> is <mood> and <mood>, it is (raining|snowing|sunny|dark) <place>,
  <where> (is|sits|stands) a <quality> <noun>, the <nouns>' <item> is <so>, I (can see|see) <object> (<where>|<act:VBG>)
question: >-
  (does|did|can|will|should|doesn't) <one> <act>, (do|did) <many> <act>, (is|was) <one> (<act:VBG>|<so>),
  are <many> (<act:VBG>|<so>), (has <one>|have <many>) (ever |||)(<act:VBN>|got <object>),
  (what|who|which <noun>|how many <nouns>) (does|did|will|can) <one> <transitive>, what is <one> (doing|<transitive:VBG>),
  (where|why|when|how) (does|did) <one> <plain act>, (why|where) is <one> <plain act:VBG>, (who|what) (<act:VBZ>|<act:VBD>),
  who is <act:VBG>, (where|who|what|what colour|how big) is <one>, (where|how old) are <many>, whose <noun> is (this|<where>),
  (is there a <noun>|are there any <nouns>|how many <nouns> are there|what is) <where>,
  (what|who) is <one> (looking at|talking to|waiting for|sitting on), <one> is <so>; isn't (he|she|it),
  how long has <one> been <plain act:VBG>, is <one> going to <act>
linked: >-
  <simple>(;|) (and|but|so|and then) <simple>, <ongoing>(;|) (and|but|while) <ongoing>, <described> (and|but|because) <clause>,
  <clause> (because|when|while|although|before|after|until|so) <simple>, (when|while|although|because|after|as) <simple>; <clause>,
  <one> was <act:VBG> when <one> <act:VBD>, (when|by the time) <one> <plain act:VBD>; <one> had <act:VBN>,
  <one> <plain act:VBZ>; <plain act:VBZ> and <plain act:VBZ>, <ongoing> (while|and|without) <plain act:VBG>,
  <simple> (to|in order to) <plain act>, <one> <act:VBZ> (and|but) (is <so>|doesn't <plain act>), <simple>; <plain act:VBG>
supposed: >-
  (if|if|unless) <one> <plain act:VBZ>(;|;|) <one> (will|won't|can) <act>, <one> will <plain act> if <one> <plain act:VBZ>,
  if <one> (<plain act:VBD>|were <so>|had <object>)(;|;|) <one> (would|wouldn't|could) <act>,
  <one> would <plain act> if <one> (<plain act:VBD>|were <so>),
  if <one> (had|hadn't) <plain act:VBN>(;|;|) <one> (would|wouldn't|could) have <plain act:VBN>,
  <one> would have <plain act:VBN> if <one> had <plain act:VBN>,
  (<one> wishes|<one> wishes that|I wish|if only) (he|she|<one>) (could <act>|had <object>|were <so>|had <plain act:VBN>|would <plain act>)
reported: >-
  <one> (says|said|said|thinks|thought|knows|hopes|told <someone>|tells <someone>) (that |)(<clause>|<described>),
  <one> said (that |)(he|she) (was <act:VBG>|would <act>|had <act:VBN>|<act:VBD>),
  <one> (asked|asks|asked <someone>|wondered) (if|whether|where|why) <one> (<plain act:VBD>|was <plain act:VBG>),
  <one> (asked|told|tells) <someone> (not ||)to <act>, <one> (asked|knows) what <one> (<transitive:VBD>|was <transitive:VBG>),
  <one> (says|said|shouts); "<simple>", "<simple>;" (says|said) <one>
passive: >-
  <one> (is|was|was|is being|was being|has been|had been|will be|must be|wasn't|gets|got) <transitive:VBN><agent>,
  <many> (are|were|are being|have been|can be) <transitive:VBN><agent>, <one> was given <object><agent>
agent: _by <object>, _by the <being>, _by the <noun> <where>, _<where>, _<time>, (|)
caused: >-
  <one> (has|had|is having|gets|got|will have|has had|is getting) (his|her|the) <item> <transitive:VBN><agent>,
  <one> (makes|made|lets|let|had|helps) (<someone>|the <noun>) <plain act>, <one> (got|gets) the <being> to <plain act>
related: >-
  the <being> (who|that) (<plain act:VBZ>|<plain act:VBD>|is <plain act:VBG>) (<plain act:VBZ>|is <so>),
  the <noun> (that |which |)<one> (<transitive:VBZ>|<transitive:VBD>) (is <so>|<plain act:VBZ>),
  <one> <transitive:VBZ> the <noun> (that|which|who) (<plain act:VBZ>|is <so>|<one> <transitive:VBD>),
  <name>; who (is <so>|<plain act:VBZ>); <plain act:VBZ>, the <being> whose <item> is <so> <plain act:VBZ>,
  this is the <indoors> where <simple>, the <being> <plain act:VBG> (is <so>|<plain act:VBZ>)
order: <act>, <act>, (please|don't|let's|now) <act>, <plain act> and <plain act>
caption: (a|the) (<quality> |)<being> <act:VBG>, <amount> <nouns> <act:VBG>, <object> <where>, <object>, <act:VBG>
