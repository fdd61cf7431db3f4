# A small grammar of picture descriptions, model-written. <name> is any entry of that list, entries are
# separated by commas, and (this|that) is either. Valid alternatives matter as much as the fixed phrases:
# they teach the tagger what to leave alone.

scene: >-
  <who> <does>., <who> <does>., <who> <does>., <who> <does>., <who> <does> and <does>.,
  <who> <often> <does>., <who> <does> (while|when|because|before|after|as|and|but) <who> <does>.,
  (Now|Then|Suddenly|Finally|At night|In the morning|At last) <who> <does>.,
  <who> (in|with) a <colour> (hat|coat|scarf|mask|cape) <does>., <who> is <state>., <who> is <state>.,
  <who> is <doing>., <who> is <doing>., <who> is <doing> and <doing>., <several> are <doing>., <several> <do>.,
  <several> <do> and <do>., (Why|Where) is <who> (hiding|running|waiting|sitting|standing)?,
  <a thing> (is|is|lies|sits|rests|stands) <somewhere>., There is a <thing> <somewhere>.,
  There are (two|three|five|some|many|a few) <things> <somewhere>., The <things> (are|lie) <somewhere>.,
  (A|The) (picture|clock|map|mirror|painting|poster|shield) (hangs|is) (on the wall|above the <furniture>).,
  The (sun|moon|kite|balloon|rainbow|star) (is|shines|hangs|appears) (in the sky|over the <outdoors>).,
  The <opening> is (open|closed|shut|locked|broken|blocked|hidden|painted <colour>).,
  The <thing> (falls|rolls|slides|drops) (off the <furniture>|(to|on|onto) the (floor|ground)|under the <furniture>).,
  The <container> is (full of|filled with) (<things>|<stuff>).,
  The <furniture> is (covered (with|in) (dust|<things>)|made of (wood|stone|metal)).,
  (Smoke|Steam|Light|Water|Music) (comes|pours|drifts) (from|out of|through) the <opening>.,
  (Rain|Snow) falls on the <outdoors>., (I|We|They) can see (a <person>|a <animal>|a <thing>) <somewhere>.

who: >-
  the <person>, the <person>, the <person>, a <person>, the <manner> <person>, the <animal>,
  the <colour> <animal>, a <manner> <animal>, he, she, he, she, the <person>'s (friend|son|sister|dog)
several: they, the <people>, the <people>, (two|some) <people>, the <person> and (the <animal>|I)
person: >-
  man, woman, boy, girl, child, detective, butler, maid, king, queen, knight, wizard, witch, pirate, captain,
  sailor, farmer, chef, baker, waiter, doctor, nurse, teacher, pupil, driver, pilot, astronaut, robot, thief,
  guard, soldier, princess, painter, tourist, stranger, fisherman, postman, shopkeeper, grandmother, goblin
people: children, men, women, boys, girls, friends, guards, pirates, students, tourists, people, workers
animal: cat, dog, mouse, bird, horse, rabbit, fox, bear, monkey, parrot, owl, frog, dragon, lion, duck, puppy
manner: old, young, little, small, big, tall, tired, angry, happy, hungry, brave, curious, sleepy, clever, fat
colour: red, blue, green, black, white, brown, yellow, grey, pink, purple, orange
look: <colour>, <colour>, old, new, big, small, heavy, strange, broken, dirty, shiny, wooden, golden, tiny, huge
two looks: >-
  (beautiful|lovely|strange|funny|nice|ugly) (old|new|round|<colour>|<material>), <size> (old|round|<material>),
  (old|new|round|tiny) (<colour>|<material>|French|Chinese|Italian), <colour> <material>
material: wooden, leather, plastic, metal, silk, glass, paper, stone
size: big, small, little, large, huge, long
often: always, never, often, usually, sometimes, also, still
how: slowly, quickly, quietly, carefully, happily, angrily, gently, suddenly, nervously, loudly, sadly
thing: >-
  book, key, letter, cup, teacup, bottle, ball, coin, ring, map, lamp, candle, knife, sword, hat, bag, box,
  plate, spoon, pen, phone, photo, note, apple, cake, flower, rope, stick, stone, umbrella, vase, newspaper,
  torch, hammer, basket, toy, egg, glove, magnifying glass, camera, ticket, sandwich, crown, shoe, envelope
things: books, keys, letters, cups, bottles, coins, papers, apples, flowers, toys, boxes, eggs, stones, leaves
stuff: water, milk, sand, gold, money, food, bread, rice, tea, coffee, soup, fruit, juice, cheese
a thing: a <thing>, the <thing>, the <thing>, a <look> <thing>, the <look> <thing>, a <size> <colour> <thing>, a <two looks> <thing>
the thing: <a thing>, <a thing>, <a thing>, (his|her) <thing>, the <things>, the <person>'s <thing>
furniture: table, desk, shelf, bed, sofa, bench, counter, stool, piano, carpet
container: box, bag, basket, drawer, chest, pot, bucket, jar, cupboard, suitcase, barrel, bowl
opening: door, door, window, gate
indoors: room, kitchen, house, castle, library, shop, office, cave, tower, hall, classroom, museum, barn
outdoors: garden, park, forest, field, village, city, yard, valley, desert, jungle
someone: him, her, them, me, us, him, her, them, the <person>, the <animal>
somewhere: >-
  on the <furniture>, on the <furniture>, on the (floor|ground|grass|roof|stairs), (in|in|on) (the|his|her) <container>,
  (under|behind|beside|near|next to|in front of|by) the (<furniture>|<container>|<opening>|tree|chair),
  in the (corner|middle|centre) of the room, on top of the (<furniture>|<container>), in the <indoors>,
  between the <furniture> and the <opening>, at the (end|bottom|top) of the stairs
place: >-
  in the (<indoors>|<outdoors>), in the (<indoors>|<outdoors>), at the (station|market|airport|party|bus stop),
  on the (beach|bridge|roof|hill|island|stage|farm), (near|by|beside) the (river|lake|fire|<opening>), at home

state: >-
  (afraid|scared|proud|tired|jealous) of <someone>, (angry with|kind to|worried about|polite to) <someone>,
  interested in the <thing>, good at (chess|football|cooking|swimming|singing), late for (school|work|dinner),
  (very|too|so) (tired|hungry|cold|busy|excited|surprised|bored|frightened), <place>, <somewhere>,
  (taller|bigger|older|faster|stronger|smaller|more careful) than the (<person>|<animal>), <often> (late|busy),
  (a|a very) <manner> <person>, dressed in <colour>, ready for (bed|the trip), on the (bus|train|phone)

does: >-
  <handles> <the thing>, <handles> <the thing>, <handles> <the thing> <how>, <how> <handles> <the thing>,
  <handles> <the thing> <place>, (opens|closes|shuts|pushes|locks) the (<opening>|<container>),
  (opens|closes) the <look> (<opening>|<container>) (<how>|with a key|with (his|her) foot),
  (picks|lifts|holds) (it|them) up, (puts|throws) (it|them) (down|away), picks up <the thing>,
  (puts|places|drops|leaves) <the thing> <somewhere>, (finds|sees|hides|notices) <the thing> <somewhere>,
  takes <the thing> (from|out of) the <container>, (puts on|takes off) (his|her|a) (hat|coat|jacket|helmet),
  wears a <look> (hat|coat|dress|shirt|jacket|scarf), has (a <look> <thing>|<colour> (hair|eyes|shoes)),
  (gives|hands|shows|brings|offers|throws) (<someone> <a thing>|<a thing> to <someone>),
  (follows|helps|watches|chases|calls|thanks|meets|asks|hugs|sees|hears|visits|stops|greets) <someone>,
  (looks|stares|points|smiles|laughs|shouts|waves|glances) at <someone>, (looks|looks|stares|points) at <the thing>,
  (looks|searches|reaches|asks|pays) for <the thing>, (looks|looks|peeks) (in|in|at|into|inside|under|behind) the <container>,
  looks (out of|through|out) the window, looks (around|at) the <indoors>, looks after <someone>,
  (talks|speaks|listens|whispers|waves|writes|explains the plan|says hello) to <someone>,
  listens to (music|the song|the story|the news), waits for (<someone>|the train|a taxi|the boat),
  (plays|dances|fights|argues|agrees|talks|walks) with <someone>, (thinks|dreams|talks|asks) about the <thing>,
  (hides|runs away|escapes) from <someone>, (sits|stands) (next to|behind|beside|in front of|near) <someone>,
  (sits|lies|sleeps|stands|jumps) on the (<furniture>|floor|ground|grass), sits (on|in) a (chair|tree|boat),
  (sits|works|writes) at the (desk|table), (sits|stands|sleeps|waits|plays|works|sings|hides) <place>,
  (walks|goes|runs|comes|hurries|returns|moves) (to|to|to|towards) the (<opening>|<indoors>|<outdoors>|<furniture>),
  (walks|goes|runs|steps|comes) (into|into|in|in|to|out of|through|around|past) the <indoors>,
  (enters|leaves|reaches|approaches|explores|searches|cleans) the <indoors>,
  (arrives|stops) at the (hotel|airport|castle|gate|house|school|party), knocks (on|at) the <opening>,
  (goes|comes|runs|walks|returns) (home|upstairs|outside|back|away), goes to (school|work|bed|sleep|church),
  (goes|travels) to the (city|market|beach) (by (bus|train|car|bike)|on foot),
  (walks|runs|swims|drives) (across|along|down) the (river|road|street), (jumps|climbs) over the (wall|fence),
  climbs (up|down) the (stairs|ladder|tree|mountain), (gets|climbs) (into|out of) the (car|boat|bed),
  gets (on|off) the (bus|train|horse), (swims|falls|jumps) (in|into) the (sea|river|lake|pool|water),
  flies (over the <outdoors>|(in|through) the (sky|air)|to the moon), lives in a <size> (house|village|cave),
  (leans|stands) against the wall, (cuts|opens|hits|breaks) the <thing> with a (knife|hammer|stone),
  (eats|buys|makes|wants|cooks) (<food>|<food>|some <food>|a sandwich|an apple|a cake|dinner|breakfast),
  (drinks|pours|spills) (tea|water|milk|coffee|a (cup|glass) of (tea|water|juice)),
  fills the <container> with <stuff>, (reads|writes) a (book|letter|story|note|message),
  (rides a (horse|bike)|drives a (car|truck)|plays the (piano|guitar)|plays (football|chess|tennis)),
  (does (his|her) homework|makes (a mistake|a noise|the bed)|takes a (photo|shower|break)|tells a (story|joke)),
  (likes|loves|enjoys) (the <animal>|the <thing>|<stuff>) (very much|a lot), (walks|speaks|moves|smiles) <how>,
  (asks|knows|wonders|forgets) where (the <thing>|the <animal>|the <person>) is,
  (wants|tries|needs|starts|decides|forgets) to <handle> <the thing>, (enjoys|keeps|stops) <handling> the <things>,
  (can|can't|must|should|doesn't|does not) <handle> <the thing>, leaves without <handling> the <thing>,
  (tells|asks|wants) <someone> to <handle> <the thing>, (lets|makes) <someone> <handle> <the thing>,
  has (taken|stolen|broken|eaten|hidden|found|lost|dropped|forgotten|thrown|seen) <the thing>,
  (hurts|sees|washes|hides|looks at) (himself|herself)
doing: >-
  (holding|carrying|examining|opening|cleaning|taking|hiding|painting) <the thing>, looking (at|for) <the thing>,
  (sitting|standing|lying|sleeping|hiding) <somewhere>, (playing|working|waiting|walking|singing) <place>,
  (talking|listening) to <someone>, (waiting for|smiling at|playing with|watching|chasing) <someone>,
  (eating <food>|drinking (tea|milk)|reading a book|wearing a <look> hat), (going|running) to the <indoors>
do: >-
  <handle> <the thing>, <handle> <the thing>, (sit|stand|play|wait|work) <place>, (look|laugh) at <someone>,
  (go|walk|run) (to|into) the <indoors>, (listen|talk) to <someone>, wait for <someone>, have a <look> <thing>
food: bread, rice, soup, cheese, fruit, meat, fish, pizza
handles: >-
  takes, holds, carries, finds, examines, sees, drops, grabs, lifts, touches, breaks, steals, hides, washes,
  throws, catches, buys, uses, needs, wants, checks, inspects, studies, moves, brings, loses, paints, fixes
handle: take, hold, carry, find, see, reach, catch, open, move, hide, buy, use, fix, lift, steal
handling: taking, counting, carrying, washing, moving, touching, checking, collecting
