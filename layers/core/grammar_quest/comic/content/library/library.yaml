# What each drawing is and what a learner may call it. A tap shows the first of the `words`.
# `floor` is where things stand, in percent of the panel's height.
# `surface` is where things rest on a prop, as a fraction of its height from the top.

# Backgrounds
beach:
  description: a sandy beach with a palm tree
  words: [beach, island, sand, shore, seaside, sea, ocean, palm tree]
  floor: 93
classroom:
  description: a classroom with a blackboard and paper flags
  words: [classroom, class, school, room, blackboard, board]
  floor: 93
garden:
  description: a sunny garden with a white fence
  words: [garden, yard, backyard, park, lawn, grass, fence]
  floor: 93
kitchen:
  description: a tiled kitchen with a cooker and a pink fridge
  words: [kitchen, room, fridge, cooker, oven]
  floor: 93
moonscape:
  description: the dusty ground of the moon under the stars
  words: [moon, planet, crater, space]
  floor: 93
office:
  description: a cosy office with a bookcase and a window
  words: [office, room, study]
  floor: 93
ship:
  description: the deck of a sailing ship at sea
  words: [ship, boat, deck, sea, ocean]
  floor: 93
space:
  description: starry space, high above the Earth
  words: [space, sky, star, Earth]
  floor: 93
street:
  description: a street of small, colourful shops
  words: [street, road, town, city, shop, pavement, sidewalk]
  floor: 93

# People. Each has the poses cheering, pointing, running, surprised and walking, and some have more.
boy:
  description: a red-haired boy in a striped jumper
  words: [boy, child, kid, pupil, student, brother, son]
  pronoun: he
chef:
  description: a round chef with a tall white hat
  words: [chef, cook, baker]
  pronoun: he
detective:
  description: a detective with a big moustache and a long coat
  words: [detective, inspector, investigator, policeman, man]
  pronoun: he
girl:
  description: a girl in a yellow dress with a star on it
  words: [girl, child, kid, pupil, student, sister, daughter]
  pronoun: she
grandma:
  description: a grandmother with red glasses and a spotted dress
  words: [grandma, grandmother, granny, gran, old lady, old woman, lady, woman]
  pronoun: she
pirate:
  description: a pirate captain with a red coat and a feathered hat
  words: [pirate, captain, sailor, woman]
  pronoun: she

# Animals and others
alien:
  description: a friendly green alien with three eyes
  words: [alien, Martian, creature, monster]
cat:
  description: a striped ginger cat
  words: [cat, kitten, kitty, pet]
dog:
  description: a white dog with brown patches and floppy ears
  words: [dog, puppy, pup, pet]
mouse:
  description: a plump grey mouse with big ears
  words: [mouse, rat]
octopus:
  description: a big purple octopus
  words: [octopus, squid, sea monster, monster, creature]
parrot:
  description: a green parrot with a red crest
  words: [parrot, bird, pet]

# Props
apple:
  description: a red apple
  words: [apple, fruit]
ball:
  description: a striped beach ball
  words: [ball, beach ball, toy]
barrel:
  description: a wooden barrel
  words: [barrel, cask, keg]
  surface: 0.02
bathtub:
  description: a bathtub full of bubbles
  words: [bath, bathtub, tub, bubble bath]
  surface: 0.45
bench:
  description: a wooden park bench
  words: [bench, seat]
  surface: 0.5
bicycle:
  description: a red bicycle with a basket
  words: [bicycle, bike]
  surface: 0.13
biscuit:
  description: a chocolate chip biscuit with a bite missing
  words: [biscuit, cookie, snack]
book:
  description: a pile of three books
  words: [book, pile of books, textbook, notebook]
  surface: 0.04
box:
  description: a cardboard box
  words: [box, parcel, package, carton]
  surface: 0.03
cake:
  description: a chocolate cake with pink icing and cherries
  words: [cake, dessert, birthday cake]
chair:
  description: a wooden chair with a red cushion
  words: [chair, seat]
  surface: 0.52
chest:
  description: a wooden treasure chest
  words: [chest, treasure chest, box, trunk, treasure]
  surface: 0.02
crown:
  description: a golden crown
  words: [crown]
crumbs:
  description: a few biscuit crumbs
  words: [crumbs, clue]
  pronoun: they
desk:
  description: a wooden desk with drawers
  words: [desk, table, drawer]
  surface: 0.02
door:
  description: a green door with a window
  words: [door, doorway, exit, entrance]
duck:
  description: a yellow rubber duck
  words: [duck, rubber duck, toy, duckling]
flower:
  description: a pink flower in a pot
  words: [flower, plant, flowerpot, pot]
gold:
  description: a heap of gold coins
  words: [gold, coin, money, treasure, fortune, reward]
hole:
  description: a hole beside a heap of sand
  words: [hole, pit]
  surface: 0.7
jar:
  description: an empty biscuit jar
  words: [jar, biscuit jar, cookie jar, pot, container]
key:
  description: a golden key
  words: [key]
lamp:
  description: a table lamp with a yellow shade
  words: [lamp, light]
map:
  description: a treasure map marked with a red cross
  words: [map, treasure map, chart, paper]
moon:
  description: a yellow moon with craters
  words: [moon, planet]
plate:
  description: a white plate with a blue rim
  words: [plate, dish]
  surface: 0.2
rocket:
  description: a home-made red and white rocket
  words: [rocket, spaceship, spacecraft, ship]
sofa:
  description: a green sofa with a yellow cushion
  words: [sofa, couch, settee]
  surface: 0.53
suitcase:
  description: a red suitcase with stickers
  words: [suitcase, case, bag, luggage, baggage]
  surface: 0.04
table:
  description: a table with a checked cloth
  words: [table, tablecloth]
  surface: 0.02
teacup:
  description: a cup of hot tea on a saucer
  words: [teacup, cup, tea, mug, coffee]
teapot:
  description: a blue teapot with a flower on it
  words: [teapot, pot, kettle, tea]
tray:
  description: a green tray
  words: [tray]
  surface: 0.15
tree:
  description: an apple tree
  words: [tree, apple tree]
umbrella:
  description: a red and white umbrella
  words: [umbrella, parasol, brolly]
