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
backpack:
  description: a red backpack
  words: [backpack, rucksack, schoolbag, school bag, satchel]
  also: [bag]
  worn: back
bag:
  description: an orange shopping bag
  words: [bag, shopping bag, carrier bag, shopping, sack]
  also: [groceries]
balloon:
  description: a red balloon on a string
  words: [balloon]
  also: [toy]
baseball:
  description: a baseball
  words: [baseball, softball]
  also: [ball]
  setting: stadium
basket:
  description: a wicker basket
  words: [basket, hamper, picnic basket]
  also: [picnic]
basketball:
  description: an orange basketball
  words: [basketball]
  also: [ball]
  setting: stadium
bat:
  description: a wooden baseball bat
  words: [bat, baseball bat, cricket bat, club]
bed:
  description: a bed with a blue quilt and a white pillow
  words: [bed, double bed, single bed, mattress]
  also: [furniture, quilt, duvet]
  surface: 0.43
  setting: bedroom
bell:
  description: a golden handbell
  words: [bell, handbell, doorbell]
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
blocks:
  description: three toy blocks
  words: [block, blocks, building block, toy block]
  also: [toy, brick, cube]
  surface: 0.05
  pronoun: they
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
broom:
  description: a straw broom
  words: [broom, broomstick]
  also: [brush]
brush:
  description: a pink hairbrush
  words: [brush, hairbrush]
bucket:
  description: a blue bucket
  words: [bucket, pail]
cage:
  description: a golden birdcage
  words: [cage, birdcage]
calendar:
  description: a calendar with one day ringed
  words: [calendar, timetable, schedule]
  also: [date]
  lives: wall
camera:
  description: a green camera
  words: [camera, digital camera]
can:
  description: a tin can with a red label
  words: [can, tin, tin can]
candle:
  description: a lit candle in a holder
  words: [candle, candlestick]
  also: [light, flame]
  risky: true
cards:
  description: a fan of playing cards
  words: [card, cards, playing card, pack of cards]
  also: [game]
  pronoun: they
chess:
  description: a chessboard with pieces
  words: [chess, chessboard, board game, chess set]
  also: [game, board]
  surface: 0.67
  uncountable: true
clock:
  description: a round wall clock
  words: [clock, wall clock]
  also: [time]
  lives: wall
coin:
  description: a gold coin
  words: [coin, penny, cent]
  also: [money, gold]
comb:
  description: a purple comb
  words: [comb]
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
dice:
  description: a red dice
  words: [dice, die]
  also: [game]
doll:
  description: a rag doll in a pink dress
  words: [doll, rag doll, dolly, puppet]
  also: [toy]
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
fishing_rod:
  description: a fishing rod with a float and a hook
  words: [fishing rod, rod, fishing pole, fishing line]
  also: [hook]
flute:
  description: a wooden flute
  words: [flute, recorder, pipe, whistle]
  also: [instrument, music]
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
  words: [fridge, refrigerator, freezer]
  surface: 0.01
  setting: kitchen
game_controller:
  description: a game controller
  words: [video game, computer game, game, controller, console, joystick]
  also: [toy]
glass:
  description: an empty drinking glass
  words: [glass, tumbler, beaker]
  also: [cup, drink]
globe:
  description: a globe on a stand
  words: [globe]
  also: [world, earth, map]
  setting: classroom
greeting_card:
  description: a greeting card with a heart
  words: [birthday card, greeting card, postcard, christmas card]
  also: [card]
guitar:
  description: an orange guitar
  words: [guitar, ukulele, instrument, musical instrument]
  also: [music]
hammer:
  description: a hammer
  words: [hammer, mallet]
  also: [tool]
  risky: true
handbag:
  description: a pink handbag
  words: [handbag]
  also: [bag, purse]
headphones:
  description: blue headphones
  words: [headphones, headphone, earphones, headset]
  pronoun: they
  worn: head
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
laptop:
  description: an open purple laptop
  words: [laptop]
  also: [computer, screen, keyboard]
letter:
  description: an envelope with a red seal
  words: [letter, envelope, mail, post, invitation]
  also: [message, note]
light_bulb:
  description: a glowing light bulb
  words: [light bulb, bulb, lightbulb]
  also: [light, idea]
magazine:
  description: a pink magazine with a star on its cover
  words: [magazine, comic, comic book, brochure]
  also: [book]
magnifying_glass:
  description: a magnifying glass
  words: [magnifying glass, magnifier, lens]
  also: [glass]
medal:
  description: a gold medal on a ribbon
  words: [medal, gold medal]
  also: [prize, award]
  worn: neck
medicine:
  description: a bottle of medicine and a pill
  words: [medicine, pill, syrup]
  also: [bottle, tablet]
  uncountable: true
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
money:
  description: green banknotes
  words: [money, cash, banknote, dollar, euro, pound, bill, pocket money]
  also: [note, change]
  uncountable: true
mop:
  description: a mop with a blue handle
  words: [mop]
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
phone:
  description: a mobile phone
  words: [phone, mobile phone, mobile, cell phone, cellphone, smartphone]
  also: [telephone, text, message, screen]
photo:
  description: a photograph of a child on a beach
  words: [photo, photograph, snapshot, selfie, portrait]
  also: [picture]
piano:
  description: an upright piano
  words: [piano, keyboard, organ]
  also: [instrument, music]
  surface: 0.03
picture:
  description: a painting of hills in a golden frame
  words: [picture, painting, drawing, frame, poster, artwork, art]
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
puzzle:
  description: a jigsaw puzzle of four pieces
  words: [puzzle, jigsaw, jigsaw puzzle]
  also: [toy, game, piece]
racket:
  description: a red tennis racket
  words: [racket, racquet, tennis racket, tennis, badminton]
  also: [bat]
radio:
  description: a red radio
  words: [radio, stereo, cd player]
  also: [music, speaker]
  surface: 0.39
rake:
  description: a garden rake
  words: [rake]
  also: [tool]
  setting: garden
rope:
  description: a coil of rope
  words: [rope, string, cord, lasso]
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
saw:
  description: a handsaw
  words: [saw, handsaw]
  also: [tool]
  risky: true
scissors:
  description: a pair of red scissors
  words: [scissors, pair of scissors]
  pronoun: they
  risky: true
screwdriver:
  description: a screwdriver
  words: [screwdriver]
  also: [tool]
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
tablet:
  description: a tablet computer
  words: [tablet]
  also: [computer, screen]
telephone:
  description: a red telephone with a dial
  words: [telephone, landline]
  also: [phone]
telescope:
  description: a telescope on a tripod
  words: [telescope, spyglass]
television:
  description: a television on short legs
  words: [television, tv, telly, tv set]
  also: [screen, programme, program, film, cartoon]
  surface: 0.23
  setting: living_room
tennis_ball:
  description: a tennis ball
  words: [tennis ball]
  also: [ball]
ticket:
  description: an orange ticket
  words: [ticket, pass, coupon]
toilet:
  description: a white toilet
  words: [toilet, loo, lavatory]
  surface: 0.50
  setting: bathroom
toolbox:
  description: a red toolbox
  words: [toolbox, tool, tool kit, toolkit]
  also: [box, kit]
  surface: 0.39
toothbrush:
  description: a toothbrush with a blob of toothpaste
  words: [toothbrush]
  also: [brush, toothpaste]
  setting: bathroom
torch:
  description: a red torch, shining
  words: [torch, flashlight]
  also: [light]
towel:
  description: a pink towel with white stripes
  words: [towel, bath towel, beach towel, cloth, napkin]
  setting: bathroom
toy_car:
  description: a wind-up toy car
  words: [toy car, toy]
  also: [car]
trolley:
  description: a shopping trolley
  words: [trolley, shopping trolley, shopping cart]
  also: [cart]
  setting: shop
trophy:
  description: a golden trophy
  words: [trophy, prize, award]
  also: [cup, winner]
trumpet:
  description: a golden trumpet
  words: [trumpet, horn, bugle]
  also: [instrument, music]
vacuum_cleaner:
  description: a red vacuum cleaner
  words: [vacuum cleaner, vacuum, hoover]
  also: [machine]
vase:
  description: a blue vase
  words: [vase]
  also: [pot]
violin:
  description: a violin and its bow
  words: [violin, fiddle, cello]
  also: [instrument, music]
volleyball:
  description: a yellow and blue volleyball
  words: [volleyball]
  also: [ball]
  setting: stadium
wall:
  description: a brick wall
  words: [wall, brick wall, brick]
  surface: 0.03
  setting: garden
wallet:
  description: a brown wallet with banknotes in it
  words: [wallet, purse]
  also: [money]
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
  words: [washing machine, washer, dryer, tumble dryer, machine]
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
