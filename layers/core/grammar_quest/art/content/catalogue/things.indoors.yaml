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
bed:
  description: a bed with a blue quilt and a white pillow
  words: [bed, double bed, single bed, mattress]
  also: [furniture, quilt, duvet]
  surface: 0.43
  setting: bedroom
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
fireplace:
  description: a brick fireplace with a fire
  words: [fireplace, hearth, mantelpiece]
  also: [fire, chimney]
  surface: 0.02
  risky: true
  setting: living_room
fridge:
  description: a pale blue fridge
  words: [fridge, refrigerator, freezer]
  surface: 0.01
  setting: kitchen
ladder:
  description: a wooden ladder
  words: [ladder, stepladder]
  surface: 0.12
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
rug:
  description: a purple rug with a fringe
  words: [rug, carpet, mat, doormat]
  surface: 0.51
  lives: ground
  setting: living_room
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
wall:
  description: a brick wall
  words: [wall, brick wall, brick]
  surface: 0.03
  setting: garden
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
