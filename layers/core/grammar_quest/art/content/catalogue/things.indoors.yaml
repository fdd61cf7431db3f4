alarm_clock:
  description: a blue alarm clock with two bells
  words: [alarm clock, alarm]
  also: [clock]
  setting: bedroom
armchair:
  description: a red armchair
  words: [armchair, easy chair]
  also: [chair, seat, furniture]
  surface: 0.56
  setting: living_room
backpack:
  description: a red backpack
  words: [backpack, rucksack, schoolbag, school bag, satchel]
  also: [bag]
  worn: back
bag:
  description: an orange shopping bag
  words: [bag, shopping bag, carrier bag, shopping, sack]
  also: [groceries]
basket:
  description: a wicker basket
  words: [basket, hamper, picnic basket]
  also: [picnic]
bed:
  description: a bed with a blue quilt and a white pillow
  words: [bed, double bed, single bed, mattress]
  also: [furniture, quilt, duvet]
  surface: 0.43
  setting: bedroom
bin:
  description: an open green bin
  words: [bin, dustbin, rubbish bin, litter bin, trash can, garbage can, wastebasket, waste bin]
  also: [rubbish, trash, garbage, can]
  surface: 0.04
blackboard:
  description: a blackboard with a sum in chalk
  words: [blackboard, chalkboard, board, whiteboard]
  lives: wall
  setting: classroom
blanket:
  description: a green checked blanket
  words: [blanket, quilt, duvet, sheet, cover]
  surface: 0.16
  setting: bedroom
bookcase:
  description: a bookcase full of books
  words: [bookcase]
  also: [bookshelf, shelf, furniture]
  surface: 0.02
  setting: living_room
bottle:
  description: a green bottle
  words: [bottle, flask]
bowl:
  description: a blue bowl
  words: [bowl, dog bowl, cereal bowl]
  also: [dish]
  setting: kitchen
bucket:
  description: a blue bucket
  words: [bucket, pail]
cage:
  description: a golden birdcage
  words: [cage, birdcage]
can:
  description: a tin can with a red label
  words: [can, tin, tin can]
candle:
  description: a lit candle in a holder
  words: [candle, candlestick]
  also: [light, flame]
  risky: true
clock:
  description: a round wall clock
  words: [clock, wall clock]
  also: [time]
  lives: wall
cooker:
  description: a red cooker with an oven
  words: [cooker, oven, stove, hob]
  surface: 0.13
  setting: kitchen
cot:
  description: a baby's cot
  words: [cot, crib, cradle]
  also: [bed, furniture]
  surface: 0.57
  setting: bedroom
crayon:
  description: a green crayon
  words: [crayon, chalk]
  also: [pencil]
cupboard:
  description: a yellow cupboard with two doors
  words: [cupboard, cabinet, sideboard, pantry]
  also: [furniture]
  surface: 0.02
  setting: kitchen
curtain:
  description: red curtains at a window
  words: [curtain, drapes]
  also: [window]
  lives: wall
cushion:
  description: an orange cushion with tassels
  words: [cushion]
  also: [pillow]
  surface: 0.19
  setting: living_room
drawers:
  description: a green chest of drawers
  words: [drawer, drawers, chest of drawers, dresser, bedside table]
  also: [furniture]
  surface: 0.03
  setting: bedroom
easel:
  description: an easel with a painting of a flower
  words: [easel, canvas]
  also: [painting, picture]
fan:
  description: an electric fan
  words: [fan, electric fan]
fireplace:
  description: a brick fireplace with a fire
  words: [fireplace, hearth, mantelpiece]
  also: [fire, chimney]
  surface: 0.02
  risky: true
  setting: living_room
fish_tank:
  description: a fish tank with weed and pebbles
  words: [fish tank, aquarium, tank, fishbowl]
  also: [water]
  surface: 0.04
fork:
  description: a silver fork
  words: [fork]
  also: [cutlery]
  setting: kitchen
fridge:
  description: a pale blue fridge
  words: [fridge, refrigerator, freezer]
  surface: 0.01
  setting: kitchen
glass:
  description: an empty drinking glass
  words: [glass, tumbler, beaker]
  also: [cup, drink]
handbag:
  description: a pink handbag
  words: [handbag]
  also: [bag, purse]
homework:
  description: a page of sums with red ticks and a gold star
  words: [homework, test, exam, worksheet, schoolwork, essay, quiz]
  also: [paper, exercise, work, answer]
  uncountable: true
  setting: classroom
jug:
  description: a striped jug
  words: [jug, pitcher]
  setting: kitchen
kettle:
  description: a red kettle, steaming
  words: [kettle]
  setting: kitchen
knife:
  description: a table knife
  words: [knife]
  also: [cutlery, blade]
  risky: true
  setting: kitchen
ladder:
  description: a wooden ladder
  words: [ladder, stepladder]
  surface: 0.12
letter:
  description: an envelope with a red seal
  words: [letter, envelope, mail, post, invitation]
  also: [message, note]
magazine:
  description: a pink magazine with a star on its cover
  words: [magazine, comic, comic book, brochure]
  also: [book]
microwave:
  description: a microwave oven
  words: [microwave, microwave oven]
  also: [oven, machine]
  surface: 0.04
  setting: kitchen
mirror:
  description: an oval mirror in a golden frame
  words: [mirror, looking glass]
  also: [glass]
  lives: wall
mug:
  description: a yellow mug with spots
  words: [mug]
  also: [cup]
newspaper:
  description: a newspaper
  words: [newspaper, news]
  also: [paper, article]
notebook:
  description: a blue notebook
  words: [notebook, exercise book, diary, notepad, journal, workbook, album]
  also: [book]
  surface: 0.05
  setting: classroom
paint:
  description: a palette of paints
  words: [paint, palette, paints]
  also: [colour, color]
  uncountable: true
paintbrush:
  description: a paintbrush with blue paint on it
  words: [paintbrush, paint brush]
  also: [brush]
pan:
  description: a frying pan
  words: [pan, frying pan, skillet, wok]
  surface: 0.40
  setting: kitchen
paper:
  description: a sheet of lined paper
  words: [paper, sheet of paper, piece of paper, page, note, list, document]
  also: [sheet, message]
parcel:
  description: a brown parcel tied with string
  words: [parcel, package, packet]
  also: [box, post, mail, delivery]
  surface: 0.06
pen:
  description: a blue pen
  words: [pen, biro, ballpoint, marker, felt tip]
pencil:
  description: a yellow pencil
  words: [pencil]
piano:
  description: an upright piano
  words: [piano, keyboard, organ]
  also: [instrument, music]
  surface: 0.03
picture:
  description: a painting of hills in a golden frame
  words: [picture, painting, drawing, frame, poster, artwork]
  also: [art]
  lives: wall
pillow:
  description: a soft white pillow
  words: [pillow]
  surface: 0.18
  setting: bedroom
pot:
  description: a red cooking pot
  words: [pot, saucepan, cooking pot, casserole, cauldron]
  also: [pan]
  setting: kitchen
present:
  description: a purple present with a yellow bow
  words: [present, gift, birthday present, christmas present]
  also: [box, surprise, ribbon]
  surface: 0.24
rubber:
  description: a pink and blue rubber
  words: [rubber, eraser]
  setting: classroom
rug:
  description: a purple rug with a fringe
  words: [rug, carpet, mat, doormat]
  surface: 0.51
  lives: ground
  setting: living_room
ruler:
  description: a yellow ruler
  words: [ruler]
  setting: classroom
scissors:
  description: a pair of red scissors
  words: [scissors, pair of scissors]
  pronoun: they
  risky: true
shelf:
  description: a wooden shelf with two books at one end
  words: [shelf, bookshelf, ledge]
  also: [furniture]
  surface: 0.50
  lives: wall
shower:
  description: a running shower with a curtain
  words: [shower]
  setting: bathroom
sink:
  description: a white sink with a tap
  words: [sink, washbasin, basin, tap, faucet]
  surface: 0.32
  setting: bathroom
spoon:
  description: a silver spoon
  words: [spoon, teaspoon, tablespoon]
  also: [cutlery]
  setting: kitchen
stairs:
  description: a wooden staircase with a handrail
  words: [stairs, staircase, steps, step, stair, stairway]
  also: [upstairs, downstairs]
  surface: 0.56
  pronoun: they
stool:
  description: a wooden stool
  words: [stool, footstool]
  also: [seat, chair, furniture]
  surface: 0.05
television:
  description: a television on short legs
  words: [television, tv, telly, tv set]
  also: [screen, programme, program, film, cartoon]
  surface: 0.23
  setting: living_room
toilet:
  description: a white toilet
  words: [toilet, loo, lavatory]
  surface: 0.50
  setting: bathroom
towel:
  description: a pink towel with white stripes
  words: [towel, bath towel, beach towel, cloth, napkin]
  setting: bathroom
trolley:
  description: a shopping trolley
  words: [trolley, shopping trolley, shopping cart, cart]
  setting: shop
vase:
  description: a blue vase
  words: [vase]
  also: [pot]
wall:
  description: a brick wall
  words: [wall, brick wall, brick]
  surface: 0.03
  setting: garden
wallet:
  description: a brown wallet with banknotes in it
  words: [wallet, purse]
  also: [money]
wardrobe:
  description: a tall wooden wardrobe
  words: [wardrobe, closet]
  also: [cupboard, furniture]
  surface: 0.02
  setting: bedroom
washing_machine:
  description: a washing machine
  words: [washing machine, washer, dryer, tumble dryer]
  also: [machine]
  surface: 0.02
  setting: kitchen
window:
  description: a window with a wooden frame
  words: [window, windowsill]
  also: [glass]
  lives: wall
