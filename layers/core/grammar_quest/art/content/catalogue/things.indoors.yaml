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
axe:
  description: an axe
  words: [axe, ax, hatchet]
  also: [tool]
  risky: true
  setting: forest
backpack:
  description: a red backpack
  words: [backpack, rucksack, schoolbag, school bag, satchel]
  also: [bag]
  worn: back
  setting: classroom
bag:
  description: an orange shopping bag
  words: [bag, shopping bag, carrier bag, shopping]
  also: [groceries, sack]
  setting: shop
balloon:
  description: a red balloon on a string
  words: [balloon]
  also: [toy]
  setting: living_room
baseball:
  description: a baseball
  words: [baseball, softball]
  also: [ball]
  setting: stadium
basket:
  description: a wicker basket
  words: [basket, hamper, picnic basket, shopping basket]
  also: [picnic]
  setting: park
basketball:
  description: an orange basketball
  words: [basketball]
  also: [ball]
  setting: stadium
bat:
  description: a wooden baseball bat
  words: [bat, baseball bat]
  also: [cricket bat, club]
  setting: stadium
bed:
  description: a bed with a blue quilt and a white pillow
  words: [bed, double bed, single bed, mattress]
  also: [furniture, quilt, duvet]
  surface: 0.43
  setting: bedroom
bell:
  description: a golden handbell
  words: [bell, handbell]
  also: [doorbell]
  setting: classroom
bin:
  description: an open green bin
  words: [bin, dustbin, rubbish bin, litter bin, trash can, garbage can, wastebasket, waste bin]
  also: [rubbish, trash, garbage, can]
  surface: 0.04
  setting: kitchen
blackboard:
  description: a blackboard with a sum in chalk
  words: [blackboard, chalkboard, board]
  also: [whiteboard]
  lives: wall
  setting: classroom
blanket:
  description: a green checked blanket
  words: [blanket, quilt, duvet]
  also: [sheet, cover]
  surface: 0.16
  setting: bedroom
blocks:
  description: three toy blocks
  words: [block, blocks, building block, toy block]
  also: [toy, brick, cube]
  surface: 0.05
  pronoun: they
  setting: living_room
bookcase:
  description: a bookcase full of books
  words: [bookcase]
  also: [bookshelf, shelf, furniture]
  surface: 0.02
  setting: living_room
bottle:
  description: a green bottle
  words: [bottle, flask]
  setting: kitchen
bowl:
  description: a blue bowl
  words: [bowl, dog bowl, cereal bowl]
  also: [dish]
  setting: kitchen
broom:
  description: a straw broom
  words: [broom, broomstick]
  also: [brush]
  setting: kitchen
brush:
  description: a pink hairbrush
  words: [brush, hairbrush]
  setting: bedroom
bucket:
  description: a blue bucket
  words: [bucket, pail]
  setting: garden
cage:
  description: a golden birdcage
  words: [cage, birdcage]
  setting: living_room
calendar:
  description: a calendar with one day ringed
  words: [calendar, timetable]
  also: [date, timetable, schedule]
  lives: wall
  setting: office
camera:
  description: a green camera
  words: [camera, digital camera]
can:
  description: a tin can with a red label
  words: [can, tin, tin can]
  setting: kitchen
candle:
  description: a lit candle in a holder
  words: [candle, candlestick]
  also: [light, flame]
  risky: true
  setting: living_room
cards:
  description: a fan of playing cards
  words: [card, cards, playing card, pack of cards]
  also: [game]
  pronoun: they
  setting: living_room
chess:
  description: a chessboard with pieces
  words: [chess, chessboard, board game, chess set]
  also: [game, board]
  surface: 0.67
  uncountable: true
  setting: living_room
clock:
  description: a round wall clock
  words: [clock, wall clock]
  also: [time]
  lives: wall
  setting: living_room
coin:
  description: a gold coin
  words: [coin, penny, cent]
  also: [money, gold]
  setting: shop
comb:
  description: a purple comb
  words: [comb]
  setting: bedroom
computer:
  description: a desktop computer with a keyboard
  words: [computer, pc, monitor, desktop, screen]
  also: [keyboard, machine, internet, website, email]
  surface: 0.03
  setting: office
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
  words: [crayon]
  also: [pencil, chalk]
  setting: classroom
cupboard:
  description: a yellow cupboard with two doors
  words: [cupboard, cabinet, sideboard]
  also: [furniture, pantry]
  surface: 0.02
  setting: kitchen
curtain:
  description: red curtains at a window
  words: [curtain, drapes]
  also: [window]
  lives: wall
  setting: living_room
cushion:
  description: an orange cushion with tassels
  words: [cushion]
  also: [pillow]
  surface: 0.19
  setting: living_room
dice:
  description: a red dice
  words: [dice, die]
  also: [game, toy]
  setting: living_room
doll:
  description: a rag doll in a pink dress
  words: [doll, rag doll, dolly]
  also: [toy, puppet]
  setting: living_room
drawers:
  description: a green chest of drawers
  words: [drawer, drawers, chest of drawers, dresser, bedside table]
  also: [furniture]
  surface: 0.03
  setting: bedroom
drum:
  description: a red drum with two sticks
  words: [drum, drums, drumstick]
  also: [instrument, music]
  surface: 0.35
  setting: stage
easel:
  description: an easel with a painting of a flower
  words: [easel, canvas]
  also: [painting, picture]
  setting: classroom
fan:
  description: an electric fan
  words: [fan, electric fan]
  setting: living_room
fireplace:
  description: a brick fireplace with a fire
  words: [fireplace, hearth, mantelpiece]
  also: [fire, chimney]
  surface: 0.02
  risky: true
  setting: living_room
fish_tank:
  description: a fish tank with weed and pebbles
  words: [fish tank, aquarium, tank]
  also: [water, fishbowl]
  surface: 0.04
  setting: living_room
fishing_rod:
  description: a fishing rod with a float and a hook
  words: [fishing rod, rod, fishing pole, fishing line]
  also: [hook]
  setting: lake
flute:
  description: a wooden flute
  words: [flute, recorder]
  also: [instrument, music, whistle, pipe]
  setting: stage
football:
  description: a black and white football
  words: [football, soccer ball, soccer]
  also: [ball, toy]
  setting: park
fork:
  description: a silver fork
  words: [fork]
  also: [cutlery]
  setting: kitchen
fridge:
  description: a pale blue fridge
  words: [fridge, refrigerator]
  also: [freezer]
  surface: 0.01
  setting: kitchen
game_controller:
  description: a game controller
  words: [video game, computer game, game, controller]
  also: [toy, joystick, console]
  setting: living_room
glass:
  description: an empty drinking glass
  words: [glass, tumbler, beaker]
  also: [cup, drink]
  setting: kitchen
globe:
  description: a globe on a stand
  words: [globe]
  also: [world, earth, map]
  setting: classroom
greeting_card:
  description: a greeting card with a heart
  words: [birthday card, greeting card]
  also: [card, postcard, christmas card]
  setting: living_room
guitar:
  description: an orange guitar
  words: [guitar, ukulele, instrument, musical instrument]
  also: [music]
  setting: stage
hammer:
  description: a hammer
  words: [hammer, mallet]
  also: [tool]
  risky: true
  setting: garden
handbag:
  description: a pink handbag
  words: [handbag]
  also: [bag, purse]
  setting: shop
headphones:
  description: blue headphones
  words: [headphones, headphone, earphones, headset]
  pronoun: they
  worn: head
  setting: living_room
homework:
  description: a page of sums with red ticks and a gold star
  words: [homework, test, exam, worksheet, schoolwork, essay, quiz]
  also: [paper, exercise, work, answer]
  uncountable: true
  setting: classroom
hose:
  description: a coiled garden hose
  words: [hose, hosepipe, garden hose]
  setting: garden
iron:
  description: a blue iron
  words: [iron]
  risky: true
  setting: living_room
jug:
  description: a striped jug
  words: [jug, pitcher]
  setting: kitchen
kettle:
  description: a red kettle, steaming
  words: [kettle]
  setting: kitchen
kite:
  description: a red and yellow kite
  words: [kite]
  also: [toy]
  lives: sky
  setting: park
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
  setting: garden
laptop:
  description: an open purple laptop
  words: [laptop]
  also: [computer, screen, keyboard]
  setting: office
letter:
  description: an envelope with a red seal
  words: [letter, envelope, mail, post, invitation]
  also: [message, note]
  setting: office
light_bulb:
  description: a glowing light bulb
  words: [light bulb, bulb, lightbulb]
  also: [light, idea]
  setting: office
magazine:
  description: a pink magazine with a star on its cover
  words: [magazine, brochure]
  also: [book, comic, comic book]
  setting: living_room
magnifying_glass:
  description: a magnifying glass
  words: [magnifying glass, magnifier, lens]
  also: [glass]
  setting: office
medal:
  description: a gold medal on a ribbon
  words: [medal, gold medal]
  also: [prize, award]
  worn: neck
  setting: stadium
medicine:
  description: a bottle of medicine and a pill
  words: [medicine, pill, syrup]
  also: [bottle, tablet]
  uncountable: true
  setting: hospital
microphone:
  description: a microphone
  words: [microphone, mic, mike]
  setting: stage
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
  setting: bedroom
money:
  description: green banknotes
  words: [money, cash, banknote, dollar, euro, pound, bill, pocket money]
  also: [note, change]
  uncountable: true
  setting: shop
mop:
  description: a mop with a blue handle
  words: [mop]
  setting: kitchen
mug:
  description: a yellow mug with spots
  words: [mug]
  also: [cup]
  setting: kitchen
newspaper:
  description: a newspaper
  words: [newspaper, news]
  also: [paper, article]
  setting: living_room
notebook:
  description: a blue notebook
  words: [notebook, exercise book, diary, notepad, journal, workbook]
  also: [book, album]
  surface: 0.05
  setting: classroom
paint:
  description: a palette of paints
  words: [paint, palette, paints]
  also: [colour, color]
  uncountable: true
  setting: classroom
paintbrush:
  description: a paintbrush with blue paint on it
  words: [paintbrush, paint brush]
  also: [brush]
  setting: classroom
pan:
  description: a frying pan
  words: [pan, frying pan, skillet]
  also: [wok]
  surface: 0.40
  setting: kitchen
paper:
  description: a sheet of lined paper
  words: [paper, sheet of paper, piece of paper, page, note, list, document, certificate]
  also: [sheet, message]
  setting: office
parcel:
  description: a brown parcel tied with string
  words: [parcel, package, packet]
  also: [box, post, mail, delivery]
  surface: 0.06
  setting: office
pen:
  description: a blue pen
  words: [pen, biro, ballpoint, marker, felt tip]
  setting: classroom
pencil:
  description: a yellow pencil
  words: [pencil]
  setting: classroom
phone:
  description: a mobile phone
  words: [phone, mobile phone, mobile, cell phone, cellphone, smartphone]
  also: [telephone, text, message, screen]
  setting: living_room
photo:
  description: a photograph of a child on a beach
  words: [photo, photograph, snapshot, portrait]
  also: [picture, selfie]
  setting: living_room
piano:
  description: an upright piano
  words: [piano]
  also: [instrument, music, keyboard, organ]
  surface: 0.03
  setting: living_room
picture:
  description: a painting of hills in a golden frame
  words: [picture, painting, drawing, frame, artwork, art]
  also: [poster]
  lives: wall
  setting: living_room
pillow:
  description: a soft white pillow
  words: [pillow]
  surface: 0.18
  setting: bedroom
pot:
  description: a red cooking pot
  words: [pot, saucepan, cooking pot, casserole]
  also: [pan, cauldron]
  setting: kitchen
present:
  description: a purple present with a yellow bow
  words: [present, gift, birthday present, christmas present]
  also: [box, surprise, ribbon]
  surface: 0.24
  setting: living_room
puzzle:
  description: a jigsaw puzzle of four pieces
  words: [puzzle, jigsaw, jigsaw puzzle]
  also: [toy, game, piece]
  setting: living_room
racket:
  description: a red tennis racket
  words: [racket, racquet, tennis racket, tennis]
  also: [bat, badminton]
  setting: stadium
radio:
  description: a red radio
  words: [radio]
  also: [music, speaker, cd player, stereo]
  surface: 0.39
  setting: living_room
rake:
  description: a garden rake
  words: [rake]
  also: [tool]
  setting: garden
rope:
  description: a coil of rope
  words: [rope, cord]
  also: [string, lasso]
rubber:
  description: a pink and blue rubber
  words: [rubber, eraser]
  setting: classroom
rug:
  description: a purple rug with a fringe
  words: [rug, carpet, mat]
  also: [doormat]
  surface: 0.51
  lives: ground
  setting: living_room
ruler:
  description: a yellow ruler
  words: [ruler]
  setting: classroom
saw:
  description: a handsaw
  words: [saw, handsaw]
  also: [tool]
  risky: true
  setting: garden
scissors:
  description: a pair of red scissors
  words: [scissors, pair of scissors]
  pronoun: they
  risky: true
  setting: classroom
screwdriver:
  description: a screwdriver
  words: [screwdriver]
  also: [tool]
  setting: garden
shelf:
  description: a wooden shelf with two books at one end
  words: [shelf, bookshelf, ledge]
  also: [furniture]
  surface: 0.50
  lives: wall
  setting: living_room
shower:
  description: a running shower with a curtain
  words: [shower]
  setting: bathroom
sink:
  description: a white sink with a tap
  words: [sink, washbasin, basin]
  also: [tap, faucet]
  surface: 0.32
  setting: bathroom
soap:
  description: a bar of pink soap with bubbles
  words: [soap, bar of soap]
  also: [bubble]
  uncountable: true
  setting: bathroom
spade:
  description: a spade
  words: [spade, shovel]
  also: [tool]
  setting: garden
sponge:
  description: a yellow sponge with bubbles
  words: [sponge]
  setting: kitchen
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
  setting: living_room
stool:
  description: a wooden stool
  words: [stool, footstool]
  also: [seat, chair, furniture]
  surface: 0.05
  setting: kitchen
tablet:
  description: a tablet computer
  words: [tablet]
  also: [computer, screen]
  setting: living_room
telephone:
  description: a red telephone with a dial
  words: [telephone, landline]
  also: [phone]
  setting: living_room
telescope:
  description: a telescope on a tripod
  words: [telescope, spyglass]
  setting: garden
television:
  description: a television on short legs
  words: [television, tv, telly, tv set]
  also: [screen, programme, program, film, cartoon]
  surface: 0.23
  setting: living_room
tennis_ball:
  description: a tennis ball
  words: [tennis ball]
  also: [ball, toy]
  setting: stadium
ticket:
  description: an orange ticket
  words: [ticket, pass, coupon]
  setting: station
toilet:
  description: a white toilet
  words: [toilet, loo, lavatory]
  surface: 0.50
  setting: bathroom
toolbox:
  description: a red toolbox
  words: [toolbox, tool, tool kit, toolkit, equipment]
  also: [box, kit]
  surface: 0.39
  setting: garden
toothbrush:
  description: a toothbrush with a blob of toothpaste
  words: [toothbrush]
  also: [brush, toothpaste]
  setting: bathroom
torch:
  description: a red torch, shining
  words: [torch, flashlight]
  also: [light]
  setting: forest
towel:
  description: a pink towel with white stripes
  words: [towel, bath towel, beach towel]
  also: [cloth, napkin]
  setting: bathroom
toy_car:
  description: a wind-up toy car
  words: [toy car, toy]
  also: [car]
  setting: living_room
trolley:
  description: a shopping trolley
  words: [trolley, shopping trolley, shopping cart, cart]
  also: [cart]
  setting: shop
trophy:
  description: a golden trophy
  words: [trophy, prize, award]
  also: [cup, winner]
  setting: living_room
trumpet:
  description: a golden trumpet
  words: [trumpet]
  also: [instrument, music, horn, bugle]
  setting: stage
vacuum_cleaner:
  description: a red vacuum cleaner
  words: [vacuum cleaner, vacuum, hoover]
  also: [machine]
  setting: living_room
vase:
  description: a blue vase
  words: [vase]
  also: [pot]
  setting: living_room
violin:
  description: a violin and its bow
  words: [violin, fiddle]
  also: [instrument, music, cello]
  setting: stage
volleyball:
  description: a yellow and blue volleyball
  words: [volleyball]
  also: [ball]
  setting: stadium
wall:
  description: a brick wall
  words: [wall, brick wall]
  also: [brick]
  surface: 0.03
  setting: garden
wallet:
  description: a brown wallet with banknotes in it
  words: [wallet]
  also: [money, purse]
  setting: shop
wand:
  description: a magic wand with a star
  words: [wand, magic wand]
  also: [magic, stick]
wardrobe:
  description: a tall wooden wardrobe
  words: [wardrobe, closet]
  also: [cupboard, furniture]
  surface: 0.02
  setting: bedroom
washing_machine:
  description: a washing machine
  words: [washing machine, washer, machine]
  also: [dryer, tumble dryer]
  surface: 0.02
  setting: kitchen
watering_can:
  description: a green watering can
  words: [watering can]
  also: [can]
  setting: garden
window:
  description: a window with a wooden frame
  words: [window, windowsill]
  also: [glass]
  lives: wall
  setting: living_room
passport:
  description: a dark red passport with a golden globe
  words: [passport]
  also: [book, document]
  setting: airport
nail:
  description: a steel nail
  words: [nail]
  risky: true
  setting: garden
weights:
  description: a dumbbell with red weights
  words: [weights, weight, dumbbell, barbell]
  setting: stadium
ironing_board:
  description: an ironing board with a spotted cover
  words: [ironing board]
  also: [board]
  surface: 0.06
  setting: living_room
dirty_dishes:
  description: a pile of dirty dishes
  words: [dishes, dirty dishes, washing-up]
  also: [dish, plate, mess]
  pronoun: they
  setting: kitchen
laundry_basket:
  description: a laundry basket full of clothes
  words: [laundry basket, washing basket]
  also: [basket, laundry, washing]
  setting: bathroom
cd_player:
  description: a CD player with a disc in its lid
  words: [cd player, stereo]
  also: [music, radio]
  setting: living_room
cloth:
  description: a checked cloth
  words: [cloth, tea towel, duster, rag]
  setting: kitchen
napkin:
  description: a folded napkin in a ring
  words: [napkin, serviette]
  also: [cloth]
  setting: restaurant
string:
  description: a ball of string
  words: [string, ball of string]
  uncountable: true
  setting: living_room
comic:
  description: a comic with panels and a speech bubble
  words: [comic, comic book]
  also: [book, magazine]
  setting: bedroom
calculator:
  description: a calculator
  words: [calculator]
  also: [machine]
  setting: classroom
pencil_case:
  description: a pencil case with pencils in it
  words: [pencil case]
  also: [case]
  setting: classroom
pencil_sharpener:
  description: a red pencil sharpener
  words: [pencil sharpener, sharpener]
  setting: classroom
glue:
  description: a bottle of glue
  words: [glue]
  also: [bottle]
  uncountable: true
  setting: classroom
toothpaste:
  description: a tube of toothpaste
  words: [toothpaste, tube, tube of toothpaste]
  uncountable: true
  setting: bathroom
toaster:
  description: a silver toaster with toast in it
  words: [toaster]
  also: [machine]
  risky: true
  setting: kitchen
dishwasher:
  description: a dishwasher with plates in its rack
  words: [dishwasher]
  also: [machine]
  setting: kitchen
remote_control:
  description: a remote control
  words: [remote control, remote]
  setting: living_room
hair_dryer:
  description: a pink hair dryer
  words: [hair dryer, hairdrier]
  setting: bathroom
binoculars:
  description: a pair of binoculars
  words: [binoculars]
  pronoun: they
  setting: forest
coat_hanger:
  description: a wooden coat hanger
  words: [coat hanger, hanger]
  setting: bedroom
radiator:
  description: a white radiator
  words: [radiator, heater]
  setting: living_room
piggy_bank:
  description: a pink piggy bank with a coin
  words: [piggy bank, money box]
  setting: bedroom
bunk_bed:
  description: a wooden bunk bed with a ladder
  words: [bunk bed]
  also: [bed, furniture]
  surface: 0.74
  setting: bedroom
dustpan:
  description: a blue dustpan
  words: [dustpan]
  setting: kitchen
tissues:
  description: a box of tissues
  words: [tissue, box of tissues]
  also: [paper]
  setting: bedroom
menu:
  description: a menu with a list of dishes
  words: [menu]
  also: [card]
  setting: restaurant
stamp:
  description: a postage stamp
  words: [stamp]
  setting: office
coffee_table:
  description: a low wooden coffee table
  words: [coffee table]
  also: [table, furniture]
  surface: 0.04
  setting: living_room
whiteboard:
  description: a whiteboard with writing on it
  words: [whiteboard]
  also: [board]
  lives: wall
  setting: classroom
whistle:
  description: a silver whistle
  words: [whistle]
  setting: stadium
tap:
  description: a tap with a drip
  words: [tap, faucet]
  setting: bathroom
postcard:
  description: a postcard of a beach with a stamp
  words: [postcard]
  also: [card]
  setting: living_room
poster:
  description: a poster of a rocket, pinned at its corners
  words: [poster, leaflet]
  also: [picture]
  lives: wall
  setting: bedroom
