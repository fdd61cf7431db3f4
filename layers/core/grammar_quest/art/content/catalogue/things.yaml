apple:
  description: a red apple
  words: [apple]
  also: [fruit, food, snack]
  edible: true
ball:
  description: a striped beach ball
  words: [ball, beach ball]
  also: [toy]
  setting: park
barrel:
  description: a wooden barrel
  words: [barrel, cask, keg]
  also: [container]
  surface: 0.02
  setting: ship
bathtub:
  description: a bathtub full of bubbles
  words: [bath, bathtub, tub, bubble bath]
  surface: 0.45
  setting: bathroom
bench:
  description: a wooden park bench
  words: [bench, park bench]
  also: [seat, furniture]
  surface: 0.5
  setting: park
bicycle:
  description: a red bicycle with a basket
  words: [bicycle, bike, cycle, pushbike]
  also: [vehicle]
  surface: 0.13
  setting: street
biscuit:
  description: a chocolate chip biscuit with a bite missing
  words: [biscuit, cookie, snack]
  also: [food, treat]
  edible: true
  setting: kitchen
book:
  description: a red book
  words: [book, textbook, dictionary, storybook, novel, guidebook, schoolbook]
  also: [notebook, story]
  surface: 0.04
  setting: library
box:
  description: a cardboard box
  words: [box, cardboard box, container]
  also: [parcel, package, crate, carton]
  surface: 0.03
  setting: living_room
cake:
  description: a chocolate cake with pink icing and cherries
  words: [cake, dessert, birthday cake, chocolate cake]
  also: [food, pudding, treat]
  edible: true
  setting: kitchen
chair:
  description: a wooden chair with a red cushion
  words: [chair, seat]
  also: [furniture]
  surface: 0.52
  setting: living_room
chest:
  description: a wooden treasure chest
  words: [chest, treasure chest, trunk, treasure]
  also: [box]
  surface: 0.02
  setting: beach
crown:
  description: a golden crown
  words: [crown]
  also: [hat, tiara]
  worn: head
crumbs:
  description: a few biscuit crumbs
  words: [crumbs, crumb]
  also: [clue, mess]
  pronoun: they
  edible: true
  setting: kitchen
desk:
  description: a wooden desk with drawers
  words: [desk, writing desk]
  also: [table, drawer, furniture]
  surface: 0.02
  setting: office
door:
  description: a green door with a window
  words: [door, doorway, front door, exit, entrance]
  setting: living_room
duck:
  description: a yellow rubber duck
  words: [duck, rubber duck]
  also: [toy, duckling]
  setting: bathroom
flower:
  description: a pink flower in a pot
  words: [flower, flowerpot]
  also: [plant, pot plant, houseplant, pot]
  setting: garden
gold:
  description: a heap of gold coins
  words: [gold, fortune, reward]
  also: [coin, money, treasure]
  uncountable: true
hole:
  description: a hole beside a heap of sand
  words: [hole, pit]
  also: [sand]
  surface: 0.7
  lives: ground
  setting: garden
jar:
  description: an empty biscuit jar
  words: [jar, biscuit jar, cookie jar]
  also: [pot, container]
  setting: kitchen
key:
  description: a golden key
  words: [key, door key]
lamp:
  description: a table lamp with a yellow shade
  words: [lamp, light, table lamp, desk lamp]
  also: [lampshade]
  setting: living_room
map:
  description: a treasure map marked with a red cross
  words: [map, treasure map, chart]
  also: [paper]
moon:
  description: a yellow moon with craters
  words: [moon, full moon]
  also: [planet]
  lives: sky
plate:
  description: a white plate with a blue rim
  words: [plate, dish]
  also: [saucer]
  surface: 0.2
  setting: kitchen
rocket:
  description: a home-made red and white rocket
  words: [rocket, spaceship, spacecraft, space rocket]
  also: [ship, vehicle]
sofa:
  description: a green sofa with a yellow cushion
  words: [sofa, couch, settee, furniture]
  also: [seat, furniture]
  surface: 0.53
  setting: living_room
suitcase:
  description: a red suitcase with stickers
  words: [suitcase, case, luggage, baggage]
  also: [bag]
  surface: 0.04
  setting: airport
table:
  description: a table with a checked cloth
  words: [table, dining table, kitchen table, tablecloth]
  also: [furniture]
  surface: 0.02
  setting: kitchen
teacup:
  description: a cup of hot tea on a saucer
  words: [teacup, cup, tea, cup of tea]
  also: [mug, coffee, drink, saucer]
  setting: kitchen
teapot:
  description: a blue teapot with a flower on it
  words: [teapot]
  also: [pot, kettle, tea]
  setting: kitchen
tray:
  description: a green tray
  words: [tray]
  surface: 0.15
  setting: kitchen
tree:
  description: an apple tree
  words: [tree, apple tree]
  also: [plant, branch]
  setting: garden
umbrella:
  description: a red and white umbrella
  words: [umbrella, parasol, brolly]
  setting: street
