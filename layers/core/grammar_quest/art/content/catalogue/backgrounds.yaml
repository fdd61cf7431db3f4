airport:
  description: an airport hall with planes outside the window
  words: [airport, terminal, departure lounge, airfield]
  also: [inside, indoors]
  floor: 93
  indoors: true
  parts:
    - {words: [cloud], area: [76, 276, 88, 36]}
    - {words: [cloud], area: [426, 172, 106, 44]}
    - {words: [sign], area: [64, 32, 152, 62]}
    - {words: [luggage, baggage], area: [38, 474, 128, 108]}
    - {words: [plane, aeroplane, airplane, aircraft], area: [640, 174, 182, 82]}
    - {words: [tower, control tower], area: [820, 246, 100, 186]}
    - {words: [seat], area: [712, 478, 232, 106]}
    - {words: [board, screen, timetable], area: [360, 0, 240, 112]}
    - {words: [plane, aeroplane, airplane, aircraft], area: [32, 328, 284, 134]}
    - {words: [runway], area: [26, 430, 908, 64]}
    - {words: [sky], area: [30, 140, 900, 110]}
    - {words: [window], area: [14, 124, 932, 382]}
    - {words: [floor, ground], area: [0, 570, 960, 150]}
    - {words: [wall], area: [0, 0, 960, 570]}
bathroom:
  description: a tiled bathroom with a sink and a shower
  words: [bathroom, washroom, restroom, shower room]
  also: [room, home, house, inside, indoors]
  floor: 93
  indoors: true
  parts:
    - {words: [soap], area: [146, 400, 30, 14]}
    - {words: [tap, faucet], area: [98, 374, 36, 42]}
    - {words: [toothbrush, cup], area: [44, 352, 28, 62]}
    - {words: [towel], area: [572, 322, 100, 108]}
    - {words: [bubble, foam], area: [714, 394, 136, 84]}
    - {words: [mat, bath mat, rug], area: [330, 628, 300, 56]}
    - {words: [toilet], area: [210, 408, 100, 172]}
    - {words: [window], area: [410, 70, 150, 150]}
    - {words: [mirror], area: [44, 154, 132, 172]}
    - {words: [sink, basin, washbasin], area: [32, 414, 156, 164]}
    - {words: [bath, bathtub, tub], area: [686, 478, 274, 108]}
    - {words: [curtain, shower curtain], area: [878, 66, 82, 412]}
    - {words: [shower], area: [756, 98, 110, 380]}
    - {words: [floor, ground], area: [0, 570, 960, 150]}
    - {words: [wall, tile], area: [0, 0, 960, 570]}
beach:
  description: a sandy beach with a palm tree
  words: [beach, island, shore, seaside, coast, seashore, bay, desert island, cliff]
  also: [sea, ocean, outdoors, outside]
  floor: 93
  indoors: false
  parts:
    - {words: [shell, seashell], area: [80, 677, 40, 32]}
    - {words: [starfish], area: [871, 668, 41, 41]}
    - {words: [coconut], area: [83, 172, 67, 39]}
    - {words: [bird], area: [617, 166, 92, 39]}
    - {words: [cloud], area: [848, 227, 111, 46]}
    - {words: [island], area: [313, 363, 213, 28]}
    - {words: [rock, stone], area: [841, 526, 119, 74]}
    - {words: [sun], area: [749, 57, 102, 104]}
    - {words: [cloud], area: [442, 60, 164, 70]}
    - {words: [boat, ship, sailing boat], area: [662, 298, 117, 116]}
    - {words: [palm tree, tree, palm], area: [0, 211, 123, 403]}
    - {words: [palm tree, tree, palm], area: [0, 21, 301, 257]}
    - {words: [sea, ocean, water, wave], area: [0, 388, 960, 144]}
    - {words: [sand, ground, floor], area: [0, 529, 960, 190]}
    - {words: [sky], area: [0, 0, 960, 388]}
bedroom:
  description: a bedroom with a small bed and a wardrobe
  words: [bedroom]
  also: [room, home, house, inside, indoors, hotel, hotel room, dormitory, nursery]
  floor: 93
  indoors: true
  parts:
    - {words: [shelf], area: [50, 140, 230, 12]}
    - {words: [pillow], area: [36, 456, 78, 40]}
    - {words: [toy, block], area: [204, 84, 60, 56]}
    - {words: [lamp, light], area: [690, 396, 68, 84]}
    - {words: [clock], area: [662, 92, 76, 76]}
    - {words: [book], area: [62, 80, 122, 62]}
    - {words: [chest of drawers, drawer, bedside table], area: [676, 480, 98, 100]}
    - {words: [blanket, duvet, quilt], area: [100, 476, 186, 72]}
    - {words: [picture, poster], area: [70, 200, 110, 130]}
    - {words: [curtain], area: [528, 74, 68, 220]}
    - {words: [curtain], area: [374, 74, 68, 220]}
    - {words: [window], area: [390, 80, 190, 220]}
    - {words: [bed], area: [10, 400, 296, 184]}
    - {words: [rug, carpet, mat], area: [110, 612, 740, 86]}
    - {words: [wardrobe, closet, cupboard], area: [782, 202, 178, 380]}
    - {words: [floor, ground], area: [0, 570, 960, 150]}
    - {words: [wall], area: [0, 0, 960, 570]}
blank:
  description: a plain paper wall and floor
  words: [stage floor]
  floor: 93
  indoors: true
  parts:
    - {words: [floor, ground], area: [0, 570, 960, 150]}
    - {words: [wall], area: [0, 0, 960, 570]}
castle:
  description: a castle with towers and a great gate
  words: [castle, fortress, fort]
  also: [outdoors, outside, palace, kingdom]
  floor: 93
  indoors: false
  parts:
    - {words: [flag], area: [858, 34, 42, 30]}
    - {words: [flag], area: [98, 34, 42, 30]}
    - {words: [window], area: [844, 256, 32, 58]}
    - {words: [window], area: [84, 256, 32, 58]}
    - {words: [flag], area: [478, 76, 54, 74]}
    - {words: [banner, flag], area: [684, 366, 52, 96]}
    - {words: [banner, flag], area: [224, 366, 52, 96]}
    - {words: [bush], area: [0, 532, 100, 58]}
    - {words: [bush], area: [858, 532, 102, 58]}
    - {words: [cloud], area: [638, 86, 124, 52]}
    - {words: [cloud], area: [198, 52, 142, 58]}
    - {words: [gate, door, entrance], area: [392, 372, 176, 188]}
    - {words: [tower], area: [390, 150, 180, 190]}
    - {words: [path], area: [264, 558, 432, 162]}
    - {words: [tower, turret], area: [782, 90, 156, 474]}
    - {words: [tower, turret], area: [22, 90, 156, 474]}
    - {words: [wall], area: [162, 320, 636, 244]}
    - {words: [grass, ground, floor], area: [0, 558, 960, 162]}
    - {words: [sky], area: [0, 0, 960, 554]}
cave:
  description: a cave with crystals and hanging rocks
  words: [cave, cavern, den, grotto]
  also: [mine, inside, tunnel]
  floor: 93
  indoors: true
  parts:
    - {words: [rock, stone], area: [856, 636, 68, 34]}
    - {words: [bat], area: [686, 214, 108, 46]}
    - {words: [crystal, gem, jewel], area: [754, 516, 74, 82]}
    - {words: [crystal, gem, jewel], area: [134, 508, 86, 94]}
    - {words: [stalagmite, rock], area: [836, 410, 124, 200]}
    - {words: [stalagmite, rock], area: [0, 410, 124, 200]}
    - {words: [entrance, opening, exit], area: [370, 326, 230, 236]}
    - {words: [ground, floor], area: [0, 560, 960, 160]}
    - {words: [stalactite, ceiling, roof], area: [0, 0, 960, 220]}
    - {words: [wall, rock], area: [0, 36, 960, 530]}
classroom:
  description: a classroom with a blackboard and paper flags
  words: [classroom, class, school, college, university, kindergarten, schoolroom]
  also: [room, lesson, inside, indoors]
  floor: 93
  indoors: true
  parts:
    - {words: [eraser, rubber], area: [579, 360, 47, 15]}
    - {words: [picture, poster], area: [41, 233, 74, 89]}
    - {words: [clock], area: [79, 109, 81, 82]}
    - {words: [picture, poster], area: [127, 253, 74, 90]}
    - {words: [drawing], area: [528, 171, 84, 86]}
    - {words: [plant, pot], area: [115, 361, 91, 81]}
    - {words: [book], area: [0, 541, 145, 61]}
    - {words: [drawing], area: [307, 218, 86, 104]}
    - {words: [book], area: [0, 463, 194, 59]}
    - {words: [bookcase, bookshelf, shelf], area: [0, 438, 212, 176]}
    - {words: [window], area: [735, 136, 199, 256]}
    - {words: [blackboard, board, chalkboard], area: [239, 139, 443, 250]}
    - {words: [flag, bunting], area: [0, 27, 960, 79]}
    - {words: [floor, ground], area: [0, 609, 960, 111]}
    - {words: [wall], area: [0, 0, 960, 609]}
desert:
  description: a desert with dunes, cacti and pyramids
  words: [desert, Sahara, Egypt]
  also: [outdoors, outside]
  floor: 93
  indoors: false
  parts:
    - {words: [rock, stone], area: [780, 572, 64, 32]}
    - {words: [cloud], area: [186, 92, 106, 44]}
    - {words: [pyramid], area: [690, 330, 130, 84]}
    - {words: [cactus], area: [840, 406, 102, 178]}
    - {words: [sun], area: [734, 18, 172, 172]}
    - {words: [cactus], area: [8, 304, 172, 296]}
    - {words: [pyramid], area: [402, 280, 314, 200]}
    - {words: [dune, sand dune, hill], area: [0, 410, 960, 154]}
    - {words: [sand, ground, floor], area: [0, 554, 960, 166]}
    - {words: [sky], area: [0, 0, 960, 484]}
farm:
  description: a farm with a red barn and a fence
  words: [farm, farmyard, ranch, barnyard]
  also: [countryside, country, outdoors, outside]
  floor: 93
  indoors: false
  parts:
    - {words: [flower], area: [2, 572, 66, 60]}
    - {words: [window], area: [130, 282, 60, 68]}
    - {words: [cloud], area: [606, 192, 106, 44]}
    - {words: [cloud], area: [432, 52, 176, 74]}
    - {words: [haystack, hay, straw], area: [796, 486, 150, 110]}
    - {words: [sun], area: [758, 28, 144, 144]}
    - {words: [door, barn door], area: [86, 420, 148, 154]}
    - {words: [silo], area: [286, 244, 84, 322]}
    - {words: [windmill], area: [728, 232, 144, 190]}
    - {words: [fence], area: [364, 488, 596, 86]}
    - {words: [field, crop], area: [504, 426, 456, 142]}
    - {words: [barn, stable, shed], area: [2, 200, 316, 372]}
    - {words: [grass, ground, floor], area: [0, 558, 960, 162]}
    - {words: [hill], area: [0, 370, 960, 198]}
    - {words: [sky], area: [0, 0, 960, 444]}
field:
  description: an open meadow with flowers and rolling hills
  words: [field, meadow, countryside, country, pasture, grassland, prairie]
  also: [nature, outdoors, outside, village]
  floor: 93
  indoors: false
  parts:
    - {words: [bird], area: [578, 54, 92, 38]}
    - {words: [house, cottage], area: [778, 326, 62, 62]}
    - {words: [house, cottage], area: [708, 330, 62, 62]}
    - {words: [flower], area: [832, 642, 66, 60]}
    - {words: [flower], area: [872, 572, 66, 60]}
    - {words: [flower], area: [772, 542, 66, 60]}
    - {words: [flower], area: [52, 642, 66, 60]}
    - {words: [flower], area: [122, 542, 66, 60]}
    - {words: [flower], area: [12, 572, 66, 60]}
    - {words: [tree], area: [128, 324, 64, 78]}
    - {words: [tree], area: [860, 300, 80, 100]}
    - {words: [cloud], area: [68, 132, 142, 58]}
    - {words: [tree], area: [38, 294, 86, 106]}
    - {words: [cloud], area: [312, 62, 176, 74]}
    - {words: [fence], area: [0, 484, 226, 76]}
    - {words: [sun], area: [758, 28, 144, 144]}
    - {words: [wheat, corn, crop], area: [432, 452, 528, 92]}
    - {words: [hill], area: [0, 360, 960, 184]}
    - {words: [grass, ground, floor], area: [0, 534, 960, 186]}
    - {words: [sky], area: [0, 0, 960, 434]}
forest:
  description: a green forest with mushrooms
  words: [forest, wood, woods, woodland]
  also: [nature, outdoors, outside, campsite, camp]
  floor: 93
  indoors: false
  parts:
    - {words: [mushroom, toadstool], area: [76, 630, 40, 34]}
    - {words: [mushroom, toadstool], area: [22, 600, 56, 50]}
    - {words: [mushroom, toadstool], area: [876, 606, 58, 50]}
    - {words: [bush], area: [748, 530, 122, 58]}
    - {words: [bush], area: [90, 526, 138, 64]}
    - {words: [tree, pine tree], area: [636, 280, 208, 280]}
    - {words: [tree, pine tree], area: [112, 242, 236, 320]}
    - {words: [tree, trunk], area: [780, 146, 170, 454]}
    - {words: [tree, trunk], area: [12, 146, 170, 454]}
    - {words: [tree, pine tree], area: [102, 212, 758, 332]}
    - {words: [grass, ground, floor], area: [0, 538, 960, 182]}
    - {words: [leaf, branch], area: [0, 0, 960, 190]}
    - {words: [sky], area: [0, 54, 960, 494]}
garden:
  description: a sunny garden with a white fence
  words: [garden, yard, backyard, back garden, front garden, lawn]
  also: [park, outdoors, outside]
  floor: 93
  indoors: false
  parts:
    - {words: [flower], area: [286, 555, 28, 37]}
    - {words: [flower], area: [596, 547, 28, 39]}
    - {words: [chimney], area: [109, 148, 36, 63]}
    - {words: [tree], area: [859, 323, 42, 62]}
    - {words: [bird], area: [467, 60, 91, 46]}
    - {words: [cloud], area: [559, 140, 127, 55]}
    - {words: [tree], area: [618, 310, 103, 69]}
    - {words: [flower], area: [756, 549, 187, 52]}
    - {words: [sun], area: [777, 48, 104, 103]}
    - {words: [flower], area: [9, 543, 175, 65]}
    - {words: [cloud], area: [243, 41, 182, 77]}
    - {words: [window], area: [20, 313, 133, 118]}
    - {words: [bush], area: [0, 508, 225, 75]}
    - {words: [bush], area: [732, 505, 228, 81]}
    - {words: [roof], area: [0, 140, 216, 150]}
    - {words: [hill], area: [191, 358, 769, 83]}
    - {words: [house, home], area: [0, 140, 216, 301]}
    - {words: [grass, lawn, ground, floor], area: [0, 580, 960, 139]}
    - {words: [fence], area: [0, 435, 960, 148]}
    - {words: [sky], area: [0, 0, 960, 399]}
hospital:
  description: a hospital ward with a small bed and a heart monitor
  words: [hospital, clinic, ward, surgery, doctor's office, emergency room]
  also: [room, inside, indoors]
  floor: 93
  indoors: true
  parts:
    - {words: [pillow], area: [42, 440, 72, 48]}
    - {words: [clock], area: [622, 72, 76, 76]}
    - {words: [X-ray], area: [820, 100, 96, 116]}
    - {words: [monitor, screen], area: [120, 250, 124, 92]}
    - {words: [cabinet, cupboard, medicine], area: [640, 230, 116, 150]}
    - {words: [sign, cross], area: [410, 60, 140, 140]}
    - {words: [drip], area: [254, 296, 90, 288]}
    - {words: [curtain], area: [0, 146, 86, 376]}
    - {words: [bed, hospital bed], area: [20, 424, 266, 160]}
    - {words: [door], area: [780, 250, 176, 324]}
    - {words: [floor, ground], area: [0, 570, 960, 150]}
    - {words: [wall], area: [0, 0, 960, 570]}
jungle:
  description: a jungle with vines, great leaves and a waterfall
  words: [jungle, rainforest, rain forest, Amazon]
  also: [forest, nature, outdoors, outside, swamp]
  floor: 93
  indoors: false
  parts:
    - {words: [flower], area: [812, 584, 56, 78]}
    - {words: [flower], area: [102, 580, 56, 82]}
    - {words: [plant, leaf], area: [810, 468, 150, 166]}
    - {words: [plant, leaf], area: [0, 470, 154, 164]}
    - {words: [waterfall, water], area: [636, 272, 106, 246]}
    - {words: [vine, creeper], area: [456, 0, 298, 154]}
    - {words: [vine, creeper], area: [226, 0, 288, 198]}
    - {words: [cliff, rock], area: [568, 272, 260, 242]}
    - {words: [palm tree, tree], area: [182, 158, 292, 342]}
    - {words: [bush], area: [110, 440, 850, 120]}
    - {words: [palm tree, tree], area: [650, 24, 310, 500]}
    - {words: [palm tree, tree], area: [0, 8, 326, 516]}
    - {words: [leaf], area: [8, 0, 948, 82]}
    - {words: [grass, ground, floor], area: [0, 554, 960, 166]}
    - {words: [sky], area: [0, 0, 960, 516]}
kitchen:
  description: a tiled kitchen with a cooker and a pink fridge
  words: [kitchen]
  also: [room, home, house, inside, indoors]
  floor: 93
  indoors: true
  parts:
    - {words: [plant], area: [508, 227, 64, 56]}
    - {words: [picture, note], area: [860, 253, 62, 69]}
    - {words: [shelf], area: [29, 129, 272, 16]}
    - {words: [jar], area: [44, 62, 103, 68]}
    - {words: [pot, saucepan], area: [145, 363, 123, 69]}
    - {words: [plate, dish], area: [157, 62, 132, 68]}
    - {words: [plant], area: [830, 132, 102, 89]}
    - {words: [counter, worktop], area: [287, 434, 502, 23]}
    - {words: [lamp, light], area: [653, 0, 106, 130]}
    - {words: [curtain], area: [352, 74, 67, 213]}
    - {words: [curtain], area: [552, 74, 67, 213]}
    - {words: [cupboard, cabinet], area: [0, 457, 126, 143]}
    - {words: [pan, frying pan], area: [42, 145, 196, 115]}
    - {words: [cooker, oven, stove], area: [126, 431, 161, 169]}
    - {words: [window], area: [365, 65, 241, 231]}
    - {words: [fridge, refrigerator, freezer], area: [795, 219, 165, 386]}
    - {words: [cupboard, cabinet], area: [287, 457, 496, 143]}
    - {words: [tile, wall], area: [0, 289, 795, 146]}
    - {words: [floor, ground], area: [0, 600, 960, 120]}
    - {words: [wall], area: [0, 0, 960, 600]}
lake:
  description: the grassy bank of a lake
  words: [lake, water, river, riverbank, riverside, lakeside, stream, canal, marsh, swamp, wetland]
  also: [water, pond, shore, bank, outdoors, outside, canal]
  floor: 93
  indoors: false
  parts:
    - {words: [rock, stone], area: [100, 580, 60, 30]}
    - {words: [lily, water lily, lily pad], area: [750, 506, 60, 34]}
    - {words: [lily, water lily, lily pad], area: [160, 496, 60, 34]}
    - {words: [bird], area: [418, 64, 92, 38]}
    - {words: [cloud], area: [526, 142, 106, 44]}
    - {words: [boat, rowing boat], area: [690, 422, 110, 60]}
    - {words: [tree, pine tree], area: [92, 290, 76, 100]}
    - {words: [tree, pine tree], area: [768, 274, 76, 110]}
    - {words: [reed], area: [868, 466, 72, 132]}
    - {words: [reed], area: [22, 466, 72, 132]}
    - {words: [cloud], area: [162, 52, 176, 74]}
    - {words: [tree, pine tree], area: [0, 252, 98, 140]}
    - {words: [tree, pine tree], area: [834, 242, 112, 150]}
    - {words: [sun], area: [758, 28, 144, 144]}
    - {words: [mountain, peak], area: [346, 280, 218, 112]}
    - {words: [mountain, peak], area: [142, 220, 246, 150]}
    - {words: [hill], area: [0, 320, 960, 98]}
    - {words: [grass, ground, floor, bank], area: [0, 570, 960, 150]}
    - {words: [water], area: [0, 390, 960, 190]}
    - {words: [sky], area: [0, 0, 960, 356]}
library:
  description: a library with tall bookcases and a ladder
  words: [library, reading room]
  also: [room, inside, indoors, bookshop, bookstore]
  floor: 93
  indoors: true
  parts:
    - {words: [clock], area: [600, 76, 68, 68]}
    - {words: [globe], area: [280, 452, 72, 132]}
    - {words: [ladder], area: [660, 174, 112, 422]}
    - {words: [window], area: [390, 70, 180, 270]}
    - {words: [rug, carpet, mat], area: [110, 612, 740, 86]}
    - {words: [book], area: [710, 84, 244, 480]}
    - {words: [book], area: [6, 84, 244, 480]}
    - {words: [bookcase, bookshelf, shelf], area: [698, 60, 262, 518]}
    - {words: [bookcase, bookshelf, shelf], area: [0, 60, 262, 518]}
    - {words: [floor, ground], area: [0, 570, 960, 150]}
    - {words: [wall], area: [0, 0, 960, 570]}
living_room:
  description: a living room with a fireplace and an armchair
  words: [living room, home, house, flat, room, apartment, sitting room, lounge, cottage, family room]
  also: [inside, indoors]
  floor: 93
  indoors: true
  parts:
    - {words: [candle], area: [44, 310, 14, 62]}
    - {words: [vase, flower], area: [190, 298, 36, 74]}
    - {words: [cushion], area: [770, 464, 56, 50]}
    - {words: [clock], area: [100, 306, 64, 64]}
    - {words: [photo, picture], area: [720, 150, 76, 92]}
    - {words: [fire, flame], area: [94, 482, 78, 90]}
    - {words: [plant], area: [250, 466, 100, 112]}
    - {words: [curtain], area: [548, 74, 68, 230]}
    - {words: [curtain], area: [374, 74, 68, 230]}
    - {words: [picture, painting], area: [50, 150, 164, 124]}
    - {words: [lamp, light], area: [870, 262, 84, 320]}
    - {words: [armchair], area: [714, 420, 168, 166]}
    - {words: [window], area: [390, 80, 210, 230]}
    - {words: [fireplace, mantelpiece], area: [10, 372, 244, 206]}
    - {words: [rug, carpet, mat], area: [110, 612, 740, 86]}
    - {words: [floor, ground], area: [0, 570, 960, 150]}
    - {words: [wall], area: [0, 0, 960, 570]}
market:
  description: a market square with stalls of fruit and vegetables
  words: [market, marketplace, market place, bazaar, town square]
  also: [square, town, outdoors, outside, fair, festival]
  floor: 93
  indoors: false
  parts:
    - {words: [cloud], area: [706, 112, 106, 44]}
    - {words: [cloud], area: [146, 122, 106, 44]}
    - {words: [potato, vegetable], area: [862, 416, 78, 68]}
    - {words: [tomato, vegetable], area: [778, 416, 78, 68]}
    - {words: [cabbage, vegetable], area: [694, 416, 78, 68]}
    - {words: [lemon, fruit], area: [190, 416, 78, 68]}
    - {words: [orange, fruit], area: [106, 416, 78, 68]}
    - {words: [apple, fruit], area: [22, 416, 78, 68]}
    - {words: [awning], area: [676, 230, 282, 92]}
    - {words: [awning], area: [4, 230, 282, 92]}
    - {words: [house, building], area: [554, 220, 152, 328]}
    - {words: [house, building], area: [254, 220, 152, 328]}
    - {words: [house, building], area: [398, 180, 164, 368]}
    - {words: [stall, stand], area: [680, 320, 274, 258]}
    - {words: [stall, stand], area: [8, 320, 274, 258]}
    - {words: [flag, bunting], area: [2, 20, 956, 82]}
    - {words: [ground, floor, pavement], area: [0, 546, 960, 174]}
    - {words: [sky], area: [0, 0, 960, 556]}
moonscape:
  description: the dusty ground of the moon under the stars
  words: [moon, planet]
  also: [space, outside, Mars]
  floor: 93
  indoors: false
  parts:
    - {words: [star], area: [496, 263, 23, 22]}
    - {words: [star], area: [835, 299, 22, 23]}
    - {words: [star], area: [631, 357, 24, 22]}
    - {words: [star], area: [558, 110, 24, 23]}
    - {words: [star], area: [9, 131, 24, 24]}
    - {words: [star], area: [717, 204, 24, 24]}
    - {words: [star], area: [284, 320, 25, 24]}
    - {words: [star], area: [366, 168, 26, 24]}
    - {words: [star], area: [83, 378, 26, 25]}
    - {words: [star], area: [213, 72, 25, 26]}
    - {words: [star], area: [151, 223, 29, 29]}
    - {words: [star], area: [907, 143, 29, 29]}
    - {words: [star], area: [436, 12, 30, 30]}
    - {words: [crater, hole], area: [452, 617, 56, 18]}
    - {words: [crater, hole], area: [292, 555, 76, 21]}
    - {words: [crater, hole], area: [564, 561, 91, 25]}
    - {words: [crater, hole], area: [183, 685, 94, 25]}
    - {words: [crater, hole], area: [649, 688, 103, 27]}
    - {words: [crater, hole], area: [33, 594, 114, 32]}
    - {words: [crater, hole], area: [806, 608, 127, 36]}
    - {words: [planet, Saturn], area: [68, 69, 144, 80]}
    - {words: [Earth, world], area: [736, 48, 127, 127]}
    - {words: [mountain, hill], area: [0, 411, 295, 142]}
    - {words: [mountain, hill], area: [638, 402, 322, 151]}
    - {words: [ground, floor, dust], area: [0, 529, 960, 190]}
    - {words: [sky, space], area: [0, 0, 960, 535]}
mountains:
  description: a meadow beneath snowy mountains
  words: [mountain, valley, mountainside, hill, mountain range, Alps, Himalayas, Andes, Everest, Mount Everest]
  also: [nature, outdoors, outside, cliff]
  floor: 93
  indoors: false
  parts:
    - {words: [bird], area: [248, 124, 92, 38]}
    - {words: [rock, stone], area: [758, 554, 84, 42]}
    - {words: [flower], area: [862, 612, 66, 60]}
    - {words: [flower], area: [32, 602, 66, 60]}
    - {words: [cloud], area: [606, 82, 106, 44]}
    - {words: [cloud], area: [58, 52, 142, 58]}
    - {words: [tree, pine tree], area: [98, 430, 104, 140]}
    - {words: [sun], area: [758, 28, 144, 144]}
    - {words: [tree, pine tree], area: [0, 360, 136, 220]}
    - {words: [tree, pine tree], area: [816, 342, 144, 240]}
    - {words: [mountain, peak], area: [0, 190, 266, 288]}
    - {words: [mountain, peak], area: [680, 200, 280, 296]}
    - {words: [mountain, peak], area: [162, 80, 626, 454]}
    - {words: [hill], area: [0, 460, 960, 108]}
    - {words: [grass, ground, floor], area: [0, 558, 960, 162]}
    - {words: [sky], area: [0, 0, 960, 378]}
museum:
  description: a museum with paintings and a dinosaur skeleton
  words: [museum, gallery, art gallery, exhibition]
  also: [room, inside, indoors]
  floor: 93
  indoors: true
  parts:
    - {words: [vase, pot], area: [752, 350, 80, 100]}
    - {words: [stand, pedestal], area: [746, 450, 92, 128]}
    - {words: [painting, picture], area: [120, 90, 116, 146]}
    - {words: [painting, picture], area: [710, 90, 140, 130]}
    - {words: [rope, barrier], area: [672, 504, 232, 94]}
    - {words: [painting, picture], area: [380, 80, 200, 144]}
    - {words: [column, pillar], area: [892, 34, 68, 542]}
    - {words: [column, pillar], area: [0, 34, 68, 542]}
    - {words: [dinosaur, skeleton, bone, fossil], area: [72, 292, 274, 288]}
    - {words: [floor, ground], area: [0, 570, 960, 150]}
    - {words: [wall], area: [0, 0, 960, 570]}
office:
  description: a cosy office with a bookcase and a window
  words: [office, study, workplace]
  also: [room, work, inside, indoors, police station, bank, post office]
  floor: 93
  indoors: true
  parts:
    - {words: [picture, photo], area: [262, 132, 52, 62]}
    - {words: [picture, photo], area: [192, 85, 56, 63]}
    - {words: [picture, photo], area: [316, 83, 56, 64]}
    - {words: [book], area: [0, 460, 68, 56]}
    - {words: [book], area: [0, 274, 82, 62]}
    - {words: [clock], area: [791, 32, 78, 80]}
    - {words: [book], area: [0, 366, 116, 60]}
    - {words: [book], area: [0, 186, 125, 60]}
    - {words: [drawer], area: [0, 531, 127, 62]}
    - {words: [plant, pot], area: [17, 45, 107, 94]}
    - {words: [curtain], area: [420, 79, 73, 242]}
    - {words: [curtain], area: [588, 79, 73, 242]}
    - {words: [noticeboard, board], area: [172, 65, 218, 153]}
    - {words: [window], area: [432, 70, 215, 261]}
    - {words: [rug, carpet, mat], area: [48, 631, 805, 83]}
    - {words: [bookcase, bookshelf, shelf], area: [0, 136, 153, 473]}
    - {words: [floor, ground], area: [0, 609, 960, 111]}
    - {words: [wall], area: [0, 0, 960, 609]}
park:
  description: a park with trees, a path and a fountain
  words: [park, public garden, town park, city park]
  also: [outdoors, outside, green]
  floor: 93
  indoors: false
  parts:
    - {words: [flower], area: [152, 538, 66, 58]}
    - {words: [flower], area: [862, 562, 66, 60]}
    - {words: [flower], area: [12, 562, 66, 60]}
    - {words: [cloud], area: [546, 162, 106, 44]}
    - {words: [cloud], area: [262, 52, 176, 74]}
    - {words: [street light, lamp, lamp post, light], area: [234, 248, 56, 298]}
    - {words: [sun], area: [758, 28, 144, 144]}
    - {words: [fountain, water], area: [670, 372, 200, 190]}
    - {words: [building, city, town], area: [270, 296, 384, 154]}
    - {words: [tree], area: [764, 178, 196, 342]}
    - {words: [path], area: [164, 498, 468, 222]}
    - {words: [tree], area: [0, 146, 256, 414]}
    - {words: [railing, fence], area: [0, 450, 960, 58]}
    - {words: [hedge, bush], area: [0, 432, 960, 76]}
    - {words: [grass, ground, floor, lawn], area: [0, 498, 960, 222]}
    - {words: [sky], area: [0, 0, 960, 450]}
playground:
  description: a playground with a slide and swings
  words: [playground, schoolyard, school yard, play area, play park]
  also: [park, outdoors, outside]
  floor: 93
  indoors: false
  parts:
    - {words: [cloud], area: [566, 162, 106, 44]}
    - {words: [cloud], area: [332, 52, 176, 74]}
    - {words: [seesaw], area: [430, 486, 184, 80]}
    - {words: [sun], area: [758, 28, 144, 144]}
    - {words: [tree], area: [390, 318, 162, 198]}
    - {words: [swing], area: [652, 294, 308, 294]}
    - {words: [slide], area: [20, 222, 310, 364]}
    - {words: [fence], area: [0, 464, 960, 60]}
    - {words: [ground, floor], area: [0, 546, 960, 174]}
    - {words: [grass], area: [0, 514, 960, 206]}
    - {words: [sky], area: [0, 0, 960, 524]}
pool:
  description: the tiled edge of a swimming pool
  words: [swimming pool, pool, poolside]
  also: [outdoors, outside, water park]
  floor: 93
  indoors: false
  parts:
    - {words: [rubber ring, ring, float], area: [696, 442, 88, 40]}
    - {words: [cloud], area: [546, 152, 106, 44]}
    - {words: [cloud], area: [250, 58, 160, 64]}
    - {words: [ladder, step], area: [814, 498, 102, 112]}
    - {words: [sun], area: [758, 28, 144, 144]}
    - {words: [umbrella, parasol, sunshade], area: [810, 230, 150, 166]}
    - {words: [diving board], area: [14, 236, 226, 248]}
    - {words: [hedge, bush], area: [0, 312, 960, 58]}
    - {words: [floor, ground, tile], area: [0, 590, 960, 130]}
    - {words: [water], area: [0, 388, 960, 202]}
    - {words: [sky], area: [0, 0, 960, 330]}
restaurant:
  description: a restaurant with two small tables
  words: [restaurant, cafe, café, coffee shop, canteen, cafeteria, diner, pizzeria, dining room, dining hall]
  also: [bar, room, inside, indoors, dining room, pub]
  floor: 93
  indoors: true
  parts:
    - {words: [plate, dish], area: [764, 464, 44, 12]}
    - {words: [plate, dish], area: [76, 464, 44, 12]}
    - {words: [glass], area: [856, 436, 20, 38]}
    - {words: [glass], area: [168, 436, 20, 38]}
    - {words: [flower, vase], area: [806, 404, 36, 70]}
    - {words: [flower, vase], area: [118, 404, 36, 70]}
    - {words: [lamp, light], area: [604, 58, 92, 56]}
    - {words: [lamp, light], area: [264, 58, 92, 56]}
    - {words: [chair], area: [886, 434, 56, 152]}
    - {words: [chair], area: [706, 434, 56, 152]}
    - {words: [chair], area: [198, 434, 56, 152]}
    - {words: [chair], area: [18, 434, 56, 152]}
    - {words: [awning], area: [34, 144, 212, 48]}
    - {words: [table, tablecloth], area: [750, 474, 148, 112]}
    - {words: [table, tablecloth], area: [62, 474, 148, 112]}
    - {words: [sign], area: [396, 56, 168, 168]}
    - {words: [menu, blackboard, board], area: [750, 150, 160, 204]}
    - {words: [window], area: [40, 182, 200, 188]}
    - {words: [floor, ground], area: [0, 570, 960, 150]}
    - {words: [wall], area: [0, 0, 960, 570]}
ship:
  description: the deck of a sailing ship at sea
  words: [ship, boat, deck, pirate ship, sailing ship]
  also: [sea, ocean, outside, ferry, yacht]
  floor: 93
  indoors: false
  parts:
    - {words: [island], area: [590, 360, 140, 25]}
    - {words: [bird], area: [558, 190, 91, 41]}
    - {words: [cloud], area: [372, 258, 101, 44]}
    - {words: [palm tree, tree], area: [626, 263, 71, 112]}
    - {words: [lifebelt, ring], area: [833, 473, 94, 94]}
    - {words: [cloud], area: [532, 34, 182, 78]}
    - {words: [rope], area: [327, 260, 96, 207]}
    - {words: [mast], area: [91, 236, 72, 382]}
    - {words: [ladder, rope ladder, rigging], area: [800, 0, 151, 465]}
    - {words: [sail], area: [0, 27, 373, 236]}
    - {words: [sea, ocean, water, wave], area: [0, 378, 960, 87]}
    - {words: [deck, floor, ground], area: [0, 597, 960, 122]}
    - {words: [railing, rail], area: [0, 464, 960, 133]}
    - {words: [sky], area: [0, 0, 960, 378]}
shop:
  description: a shop with full shelves and a till
  words: [shop, store, supermarket, grocery, grocery store, gift shop, toy shop, pet shop, souvenir shop]
  also: [inside, indoors, mall, shopping mall, shopping centre, shopping center, bakery, department store,
    toy shop, pet shop, pharmacy, sweet shop]
  floor: 93
  indoors: true
  parts:
    - {words: [bag, shopping bag], area: [716, 376, 50, 64]}
    - {words: [shelf], area: [680, 320, 270, 12]}
    - {words: [shelf], area: [680, 220, 270, 12]}
    - {words: [jar, jam], area: [696, 284, 236, 36]}
    - {words: [can, tin, jar], area: [8, 444, 254, 36]}
    - {words: [fruit, apple, orange], area: [16, 526, 238, 40]}
    - {words: [till, cash register], area: [786, 348, 104, 92]}
    - {words: [bread, loaf], area: [690, 180, 250, 40]}
    - {words: [bottle, drink, juice], area: [10, 342, 248, 52]}
    - {words: [box, packet, cereal], area: [10, 256, 250, 52]}
    - {words: [sign], area: [400, 110, 160, 106]}
    - {words: [counter, checkout], area: [688, 440, 272, 142]}
    - {words: [shelf], area: [0, 222, 280, 358]}
    - {words: [awning], area: [0, 0, 960, 64]}
    - {words: [floor, ground], area: [0, 570, 960, 150]}
    - {words: [wall], area: [0, 46, 960, 524]}
sky:
  description: high in the sky, on a bank of clouds
  words: [sky, air, heaven]
  also: [outdoors, outside]
  floor: 93
  indoors: false
  parts:
    - {words: [bird], area: [628, 244, 92, 38]}
    - {words: [cloud], area: [478, 106, 124, 52]}
    - {words: [cloud], area: [742, 332, 176, 74]}
    - {words: [cloud], area: [72, 58, 196, 80]}
    - {words: [sun], area: [758, 28, 144, 144]}
    - {words: [rainbow], area: [0, 220, 590, 324]}
    - {words: [cloud, floor, ground], area: [0, 490, 960, 230]}
    - {words: [sky], area: [0, 0, 960, 550]}
snow:
  description: a snowy land with fir trees and a cabin
  words: [snow, winter, North Pole, South Pole, Arctic, Antarctica, ski slope, ski resort, ice, ice rink,
    rink]
  also: [outdoors, outside]
  floor: 93
  indoors: false
  parts:
    - {words: [window], area: [798, 478, 50, 46]}
    - {words: [door], area: [728, 486, 44, 76]}
    - {words: [cloud], area: [658, 96, 124, 52]}
    - {words: [cloud], area: [200, 58, 160, 64]}
    - {words: [tree, fir tree, pine tree], area: [874, 324, 86, 242]}
    - {words: [tree, fir tree, pine tree], area: [124, 372, 144, 190]}
    - {words: [cabin, hut, house], area: [682, 358, 216, 204]}
    - {words: [mountain, peak], area: [404, 300, 320, 184]}
    - {words: [tree, fir tree, pine tree], area: [0, 266, 188, 320]}
    - {words: [mountain, peak], area: [146, 250, 342, 228]}
    - {words: [hill], area: [0, 410, 960, 154]}
    - {words: [snow, ground, floor], area: [0, 554, 960, 166]}
    - {words: [sky], area: [0, 0, 960, 426]}
space:
  description: starry space, high above the Earth
  words: [space, outer space, universe, galaxy, orbit, solar system, Milky Way, space station]
  also: [sky]
  floor: 93
  indoors: false
  parts:
    - {words: [star], area: [236, 114, 22, 22]}
    - {words: [star], area: [845, 485, 22, 22]}
    - {words: [star], area: [571, 174, 23, 22]}
    - {words: [star], area: [784, 77, 23, 22]}
    - {words: [star], area: [21, 211, 23, 22]}
    - {words: [star], area: [152, 367, 23, 22]}
    - {words: [star], area: [506, 426, 23, 22]}
    - {words: [star], area: [444, 17, 25, 25]}
    - {words: [star], area: [348, 268, 27, 27]}
    - {words: [star], area: [900, 231, 27, 27]}
    - {words: [star], area: [284, 520, 27, 27]}
    - {words: [star], area: [649, 579, 27, 27]}
    - {words: [star], area: [709, 326, 27, 28]}
    - {words: [shooting star, comet], area: [441, 47, 122, 66]}
    - {words: [planet, Saturn], area: [98, 91, 144, 78]}
    - {words: [Earth, world, planet], area: [0, 518, 241, 202]}
    - {words: [space, floor, ground], area: [241, 649, 719, 71]}
    - {words: [sky], area: [0, 0, 960, 720]}
stadium:
  description: a football pitch with stands and floodlights
  words: [stadium, pitch, football pitch, football field, soccer field, sports field, playing field, arena, sports ground]
  also: [field, match, outdoors, outside]
  floor: 93
  indoors: false
  parts:
    - {words: [flag], area: [738, 208, 42, 30]}
    - {words: [flag], area: [218, 208, 42, 30]}
    - {words: [cloud], area: [636, 62, 106, 44]}
    - {words: [cloud], area: [226, 92, 106, 44]}
    - {words: [floodlight, light], area: [816, 60, 108, 196]}
    - {words: [floodlight, light], area: [36, 60, 108, 196]}
    - {words: [goal, net], area: [824, 386, 128, 230]}
    - {words: [goal, net], area: [8, 386, 128, 230]}
    - {words: [scoreboard, screen], area: [384, 110, 192, 170]}
    - {words: [fence, barrier], area: [0, 462, 960, 38]}
    - {words: [stand, seat], area: [0, 244, 960, 218]}
    - {words: [grass, pitch, ground, floor, field], area: [0, 500, 960, 220]}
    - {words: [sky], area: [0, 0, 960, 274]}
stage:
  description: a theatre stage with red curtains and spotlights
  words: [stage, theatre, theater, concert, concert hall, opera]
  also: [show, inside, indoors, circus, cinema]
  floor: 93
  indoors: true
  parts:
    - {words: [star], area: [212, 422, 18, 16]}
    - {words: [star], area: [740, 440, 20, 18]}
    - {words: [star], area: [390, 178, 22, 22]}
    - {words: [star], area: [698, 288, 24, 22]}
    - {words: [star], area: [236, 256, 28, 26]}
    - {words: [star], area: [544, 194, 32, 30]}
    - {words: [spotlight, light], area: [670, 86, 56, 62]}
    - {words: [spotlight, light], area: [234, 86, 56, 62]}
    - {words: [curtain], area: [774, 54, 186, 550]}
    - {words: [curtain], area: [0, 54, 186, 550]}
    - {words: [wall, backdrop], area: [80, 54, 800, 516]}
    - {words: [light, footlight], area: [0, 688, 960, 32]}
    - {words: [curtain], area: [0, 0, 960, 88]}
    - {words: [floor, ground], area: [0, 570, 960, 134]}
station:
  description: a railway platform with a train behind it
  words: [station, train station, railway station, platform, railway]
  also: [outside, subway, metro, underground]
  floor: 93
  indoors: false
  parts:
    - {words: [cloud], area: [188, 186, 124, 52]}
    - {words: [sign], area: [186, 114, 128, 54]}
    - {words: [cloud], area: [668, 162, 142, 58]}
    - {words: [door], area: [442, 360, 56, 148]}
    - {words: [window], area: [520, 366, 152, 62]}
    - {words: [door], area: [290, 360, 64, 148]}
    - {words: [clock], area: [432, 86, 96, 126]}
    - {words: [window], area: [14, 366, 238, 62]}
    - {words: [hill], area: [846, 366, 114, 144]}
    - {words: [pillar, post], area: [832, 78, 128, 530]}
    - {words: [pillar, post], area: [0, 78, 128, 530]}
    - {words: [train, carriage], area: [0, 336, 848, 204]}
    - {words: [track, rail, railway line], area: [0, 510, 960, 52]}
    - {words: [roof], area: [0, 0, 960, 90]}
    - {words: [platform, floor, ground], area: [0, 562, 960, 158]}
    - {words: [sky], area: [0, 78, 960, 318]}
street:
  description: a street of small, colourful shops
  words: [street, road, town, city, pavement, sidewalk, high street, avenue, downtown, city centre, neighbourhood, neighborhood]
  also: [outdoors, outside]
  floor: 93
  indoors: false
  parts:
    - {words: [chimney], area: [399, 122, 31, 26]}
    - {words: [chimney], area: [659, 53, 31, 26]}
    - {words: [chimney], area: [159, 73, 30, 27]}
    - {words: [chimney], area: [909, 112, 30, 27]}
    - {words: [cloud], area: [239, 21, 129, 55]}
    - {words: [cloud], area: [691, 26, 145, 62]}
    - {words: [door], area: [387, 435, 62, 150]}
    - {words: [door], area: [647, 435, 62, 150]}
    - {words: [door], area: [898, 435, 62, 150]}
    - {words: [door], area: [147, 435, 63, 150]}
    - {words: [awning], area: [739, 383, 221, 55]}
    - {words: [awning], area: [0, 383, 222, 55]}
    - {words: [awning], area: [239, 383, 224, 55]}
    - {words: [shop window, window], area: [253, 438, 119, 105]}
    - {words: [awning], area: [479, 383, 242, 55]}
    - {words: [shop window, window], area: [753, 438, 129, 105]}
    - {words: [roof], area: [0, 97, 238, 57]}
    - {words: [shop window, window], area: [0, 438, 132, 105]}
    - {words: [roof], area: [723, 136, 237, 59]}
    - {words: [roof], area: [224, 147, 246, 57]}
    - {words: [shop window, window], area: [493, 438, 138, 105]}
    - {words: [window], area: [253, 242, 195, 80]}
    - {words: [roof], area: [463, 77, 275, 58]}
    - {words: [window], area: [756, 231, 204, 80]}
    - {words: [window], area: [2, 192, 207, 80]}
    - {words: [window], area: [492, 172, 216, 79]}
    - {words: [shop, store], area: [0, 383, 230, 202]}
    - {words: [shop, store], area: [730, 383, 230, 202]}
    - {words: [shop, store], area: [230, 383, 240, 202]}
    - {words: [shop, store], area: [470, 383, 260, 202]}
    - {words: [house, building], area: [730, 136, 230, 449]}
    - {words: [house, building], area: [230, 147, 240, 438]}
    - {words: [house, building], area: [0, 97, 230, 488]}
    - {words: [house, building], area: [470, 77, 260, 508]}
    - {words: [road], area: [0, 703, 960, 17]}
    - {words: [pavement, sidewalk, ground, floor], area: [0, 585, 960, 118]}
    - {words: [sky], area: [0, 0, 960, 148]}
underwater:
  description: the sea bed, with seaweed, coral and small fish
  words: [underwater, sea, ocean, seabed, sea bed, ocean floor, reef, coral reef, aquarium, Pacific Ocean, Atlantic Ocean]
  also: [water]
  floor: 93
  indoors: false
  parts:
    - {words: [fish], area: [854, 158, 46, 24]}
    - {words: [fish], area: [220, 112, 50, 24]}
    - {words: [fish], area: [774, 204, 64, 32]}
    - {words: [fish], area: [130, 154, 66, 32]}
    - {words: [shell, seashell], area: [860, 650, 50, 46]}
    - {words: [starfish], area: [44, 644, 52, 48]}
    - {words: [rock, stone], area: [836, 586, 88, 44]}
    - {words: [bubble], area: [670, 74, 50, 104]}
    - {words: [bubble], area: [110, 244, 50, 104]}
    - {words: [coral], area: [700, 468, 144, 132]}
    - {words: [coral], area: [114, 474, 144, 132]}
    - {words: [seaweed, plant], area: [12, 294, 92, 304]}
    - {words: [seaweed, plant], area: [854, 294, 96, 300]}
    - {words: [sand, ground, floor, bottom], area: [0, 564, 960, 156]}
    - {words: [water], area: [0, 0, 960, 574]}
zoo:
  description: a zoo with a giraffe and an elephant behind a fence
  words: [zoo, safari park, wildlife park, safari]
  also: [park, outdoors, outside]
  floor: 93
  indoors: false
  parts:
    - {words: [bush], area: [868, 532, 92, 58]}
    - {words: [bush], area: [0, 532, 100, 58]}
    - {words: [cloud], area: [68, 36, 124, 52]}
    - {words: [cloud], area: [768, 42, 142, 58]}
    - {words: [sign, paw print], area: [428, 52, 104, 104]}
    - {words: [elephant], area: [662, 350, 262, 198]}
    - {words: [giraffe], area: [48, 148, 206, 400]}
    - {words: [tree, palm tree], area: [726, 132, 234, 402]}
    - {words: [gate, entrance], area: [280, 78, 400, 498]}
    - {words: [fence, cage, enclosure], area: [0, 466, 960, 94]}
    - {words: [hill], area: [0, 404, 960, 144]}
    - {words: [ground, floor, path], area: [0, 560, 960, 160]}
    - {words: [sky], area: [0, 0, 960, 466]}
