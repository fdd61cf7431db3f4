ambulance:
  description: a white ambulance with a blue light
  words: [ambulance]
  also: [vehicle, van]
  surface: 0.17
  setting: street
barn:
  description: a red barn
  words: [barn, stable]
  also: [building, farm, shed, farmhouse]
  surface: 0.03
  setting: farm
boat:
  description: a wooden rowing boat
  words: [boat, rowing boat, rowboat, dinghy]
  also: [vehicle, ship, canoe]
  surface: 0.24
  lives: water
  setting: lake
bone:
  description: a bone
  words: [bone]
  edible: true
  setting: garden
bouquet:
  description: a bunch of pink flowers
  words: [bouquet, bunch of flowers]
  also: [flowers, flower, present, gift]
bridge:
  description: an arched stone bridge
  words: [bridge]
  surface: 0.22
  setting: park
bus:
  description: a red bus
  words: [bus, coach]
  also: [vehicle, minibus, school bus]
  surface: 0.02
  setting: street
bus_stop:
  description: a bus stop with a shelter
  words: [bus stop, bus shelter]
  also: [stop]
  surface: 0.72
  setting: street
bush:
  description: a round bush
  words: [bush, hedge, shrub]
  also: [plant]
  surface: 0.05
  setting: garden
campfire:
  description: a campfire
  words: [campfire, fire, bonfire, flame]
  risky: true
  setting: forest
car:
  description: a red open-topped car
  words: [car, automobile, sports car, convertible]
  also: [vehicle]
  surface: 0.34
  setting: street
castle_building:
  description: a grey castle with two towers
  words: [castle, fort, fortress]
  also: [building, palace]
  surface: 0.38
  setting: field
cloud:
  description: a white cloud
  words: [cloud]
  lives: sky
  surface: 0.23
fence:
  description: a wooden fence
  words: [fence, railing]
  surface: 0.08
  setting: garden
fire_engine:
  description: a red fire engine with a ladder
  words: [fire engine, fire truck]
  also: [vehicle, truck, lorry]
  surface: 0.28
  setting: street
flag:
  description: a red flag on a pole
  words: [flag, banner, flagpole]
  setting: field
flying_saucer:
  description: a purple flying saucer
  words: [flying saucer, UFO]
  also: [spaceship, spacecraft, ship, vehicle]
  surface: 0.02
  lives: sky
  setting: space
footprints:
  description: a trail of footprints
  words: [footprints, footprint, footstep, track]
  also: [clue, trail]
  pronoun: they
  lives: ground
  setting: garden
fountain:
  description: a stone fountain
  words: [fountain]
  surface: 0.74
  setting: park
gate:
  description: a green garden gate
  words: [gate]
  surface: 0.1
  setting: garden
goal:
  description: a football goal
  words: [goal, goalpost]
  also: [net]
  surface: 0.02
  setting: park
grass:
  description: a tuft of grass
  words: [grass]
  also: [plant, weed]
  uncountable: true
  setting: park
helicopter:
  description: an orange helicopter
  words: [helicopter, chopper]
  also: [vehicle, aircraft]
  lives: sky
  setting: airport
hill:
  description: a grassy hill
  words: [hill, slope, mound]
  surface: 0.04
  setting: park
hot_air_balloon:
  description: a red and yellow hot-air balloon
  words: [hot-air balloon, hot air balloon]
  also: [balloon, vehicle]
  lives: sky
  setting: field
house:
  description: a yellow house with a red roof
  words: [house, home, cottage]
  also: [building]
  surface: 0.02
  setting: garden
kennel:
  description: a wooden kennel with a red roof
  words: [kennel, doghouse, dog house]
  also: [house]
  surface: 0.03
  setting: garden
leaf:
  description: a green leaf
  words: [leaf]
  setting: park
log:
  description: a log
  words: [log, tree trunk, firewood, wood]
  also: [trunk]
  surface: 0.25
  setting: forest
lorry:
  description: a blue lorry
  words: [lorry, truck, bin lorry, garbage truck, dustcart]
  also: [vehicle]
  surface: 0.02
  setting: street
motorbike:
  description: a red motorbike
  words: [motorbike, motorcycle]
  also: [bike, vehicle, moped]
  surface: 0.3
  setting: street
mountain_peak:
  description: a mountain with snow on top
  words: [mountain, peak, mountaintop, summit]
  also: [hill]
  surface: 0.02
  setting: mountains
mud:
  description: a patch of mud
  words: [mud, dirt, soil, clay, compost]
  uncountable: true
  lives: ground
  surface: 0.44
  setting: farm
nest:
  description: a bird's nest
  words: [nest]
  surface: 0.24
  setting: forest
palm_tree:
  description: a palm tree with coconuts
  words: [palm tree, palm, coconut tree]
  also: [tree, plant]
  surface: 0.16
  setting: beach
pile_of_leaves:
  description: a pile of autumn leaves
  words: [pile of leaves, autumn leaves, leaf pile]
  also: [leaves, leaf, pile]
  surface: 0.16
  setting: park
pine_tree:
  description: a pine tree
  words: [pine tree, pine, fir, fir tree]
  also: [tree, plant, Christmas tree]
  surface: 0.03
  setting: forest
plane:
  description: a blue aeroplane
  words: [plane, aeroplane, airplane, jet, aircraft]
  also: [vehicle]
  surface: 0.29
  lives: sky
  setting: airport
planet:
  description: an orange planet with a ring
  words: [planet, Saturn]
  lives: sky
  surface: 0.03
  setting: space
plant:
  description: a leafy plant in a pot
  words: [plant, houseplant, pot plant]
  setting: living_room
pond:
  description: a pond with reeds and a lily pad
  words: [pond]
  also: [water, lake, pool]
  lives: ground
  surface: 0.62
  setting: park
postbox:
  description: a red postbox
  words: [postbox, post box, mailbox, letterbox, letter box]
  also: [box]
  surface: 0.03
  setting: street
pram:
  description: a purple pram
  words: [pram, pushchair, stroller, buggy, baby carriage]
  surface: 0.38
  setting: park
puddle:
  description: a puddle
  words: [puddle]
  also: [water]
  lives: ground
  surface: 0.44
  setting: street
rainbow:
  description: a rainbow between two clouds
  words: [rainbow]
  lives: sky
  surface: 0.02
  setting: field
river:
  description: a winding river between green banks
  words: [river, stream, brook]
  also: [water, canal]
  lives: ground
  surface: 0.47
  setting: forest
road:
  description: a road with white markings
  words: [road, lane]
  also: [street, motorway, highway]
  lives: ground
  surface: 0.5
  setting: field
rock:
  description: a grey rock
  words: [rock, stone, boulder, pebble, mineral]
  surface: 0.06
  setting: field
rose:
  description: a red rose
  words: [rose]
  also: [flower, plant]
  setting: garden
rubbish:
  description: a bag of rubbish with litter beside it
  words: [rubbish, trash, garbage, litter, waste, junk]
  also: [mess]
  uncountable: true
  setting: street
sailing_boat:
  description: a red boat with white sails
  words: [sailing boat, sailboat, yacht, sail]
  also: [boat, ship, vehicle]
  surface: 0.76
  lives: water
  setting: lake
sand:
  description: a heap of sand
  words: [sand, heap of sand, dune]
  uncountable: true
  surface: 0.06
  setting: beach
sandcastle:
  description: a sandcastle with a flag
  words: [sandcastle, sand castle]
  also: [castle]
  surface: 0.27
  setting: beach
school_building:
  description: a brick school with a clock and a bell
  words: [school, college, university, schoolhouse]
  also: [building]
  surface: 0.42
  setting: playground
scooter:
  description: a teal kick scooter
  words: [scooter]
  also: [vehicle, toy]
  surface: 0.79
  setting: park
seesaw:
  description: a red seesaw
  words: [seesaw, see-saw, teeter-totter]
  surface: 0.41
  setting: playground
shell:
  description: a pink seashell
  words: [shell, seashell]
  setting: beach
shop_building:
  description: a shop with a striped awning
  words: [shop, store, supermarket, grocery]
  also: [building, market]
  surface: 0.01
  setting: street
sign:
  description: a wooden signpost with an arrow
  words: [sign, signpost, road sign, notice]
  setting: street
skateboard:
  description: a purple skateboard
  words: [skateboard]
  also: [toy, board]
  surface: 0.27
  setting: park
skis:
  description: a pair of red skis with poles
  words: [skis, ski]
  pronoun: they
  surface: 0.85
  setting: snow
sledge:
  description: a red sledge
  words: [sledge, sled, sleigh, toboggan]
  also: [vehicle]
  surface: 0.18
  setting: snow
slide:
  description: a red playground slide
  words: [slide]
  surface: 0.23
  setting: playground
snowball:
  description: a snowball
  words: [snowball]
  also: [ball, snow]
  setting: snow
star:
  description: a yellow star
  words: [star]
  lives: sky
statue:
  description: a stone statue on a plinth
  words: [statue, sculpture, monument]
  setting: park
steamer:
  description: a big blue ship with two funnels
  words: [ship, steamer, steamship, ferry, cruise ship, liner]
  also: [boat, vehicle]
  surface: 0.63
  lives: water
  setting: beach
stick:
  description: a stick with a leaf
  words: [stick, branch, twig]
  setting: park
street_lamp:
  description: a street lamp
  words: [street lamp, streetlamp, lamppost, lamp post, streetlight, street light]
  also: [lamp, light]
  setting: street
sun:
  description: the sun
  words: [sun, sunshine]
  lives: sky
surfboard:
  description: a yellow surfboard
  words: [surfboard]
  also: [board]
  surface: 0.33
  setting: beach
swimming_pool:
  description: a swimming pool with a ladder
  words: [swimming pool, pool, paddling pool]
  also: [water]
  lives: ground
  surface: 0.49
  setting: garden
swing:
  description: a swing on a red frame
  words: [swing]
  surface: 0.74
  setting: playground
taxi:
  description: a yellow taxi
  words: [taxi, cab, taxicab]
  also: [car, vehicle]
  surface: 0.12
  setting: street
tent:
  description: an orange tent
  words: [tent, camp, campsite]
  setting: forest
tower:
  description: a stone tower with a pointed roof
  words: [tower, turret, watchtower]
  also: [building]
  surface: 0.03
  setting: field
tractor:
  description: a green tractor
  words: [tractor]
  also: [vehicle]
  surface: 0.44
  setting: farm
traffic_light:
  description: a traffic light
  words: [traffic light, traffic signal, stoplight]
  also: [light]
  setting: street
train:
  description: a green steam train
  words: [train, steam train, locomotive, steam engine]
  also: [vehicle, engine]
  surface: 0.42
  setting: station
van:
  description: a teal van
  words: [van, minivan]
  also: [vehicle, car, truck, camper van]
  surface: 0.02
  setting: street
water:
  description: a glass of water
  words: [water, glass of water, mineral water]
  also: [drink, glass]
  uncountable: true
  edible: true
  setting: kitchen
well:
  description: a stone wishing well
  words: [well, wishing well]
  surface: 0.64
  setting: garden
wheelbarrow:
  description: a green wheelbarrow
  words: [wheelbarrow, barrow]
  also: [cart]
  surface: 0.08
  setting: garden
wheelchair:
  description: a blue wheelchair
  words: [wheelchair]
  also: [chair]
  surface: 0.48
trampoline:
  description: a round blue trampoline
  words: [trampoline]
  surface: 0.3
  setting: garden
washing_line:
  description: a washing line with clothes pegged on it
  words: [washing line, clothesline]
  also: [line, washing, laundry]
  setting: garden
skipping_rope:
  description: a skipping rope with red handles
  words: [skipping rope, jump rope]
  also: [rope, toy]
  setting: playground
snowboard:
  description: an orange snowboard
  words: [snowboard]
  also: [board]
  surface: 0.5
  setting: snow
sleeping_bag:
  description: a green sleeping bag
  words: [sleeping bag]
  surface: 0.3
  setting: forest
hammock:
  description: a striped hammock between two posts
  words: [hammock]
  surface: 0.54
  setting: garden
deckchair:
  description: a striped deckchair
  words: [deckchair]
  also: [chair, seat, furniture]
  surface: 0.62
  setting: beach
igloo:
  description: an igloo
  words: [igloo]
  also: [house, building]
  setting: snow
windmill:
  description: a windmill with four sails
  words: [windmill]
  also: [building]
  setting: field
submarine:
  description: a yellow submarine
  words: [submarine]
  also: [vehicle, boat]
  lives: water
  setting: lake
caravan:
  description: a cream caravan
  words: [caravan]
  also: [vehicle]
  setting: forest
tree_house:
  description: a wooden house in a tree
  words: [tree house]
  also: [house, tree]
  setting: garden
scarecrow:
  description: a scarecrow with a straw hat
  words: [scarecrow]
  setting: farm
basketball_hoop:
  description: a basketball hoop on a pole
  words: [basketball hoop, hoop]
  also: [net]
  setting: playground
brick:
  description: a red brick
  words: [brick]
  risky: true
  setting: street
gym:
  description: a gym with weights in its window
  words: [gym, fitness centre, sports centre]
  also: [building]
  setting: street
bookshop:
  description: a bookshop with books in its window
  words: [bookshop, bookstore]
  also: [shop, store, building]
  setting: street
bakery:
  description: a bakery with bread in its window
  words: [bakery]
  also: [shop, store, building]
  setting: street
police_station:
  description: a police station with a badge in its window
  words: [police station]
  also: [station, building]
  setting: street
cinema:
  description: a cinema with a reel of film in its window
  words: [cinema, movie theater]
  also: [building]
  setting: street
post_office:
  description: a post office with an envelope in its window
  words: [post office]
  also: [building]
  setting: street
mall:
  description: a big shopping centre with two floors of shops
  words: [mall, shopping mall, shopping centre, shopping center, department store]
  also: [shop, store, building]
  setting: street
block_of_flats:
  description: a block of flats with balconies
  words: [block of flats, apartment building, apartment block]
  also: [building, flat, apartment]
  setting: street
palace:
  description: a grand palace with golden domes
  words: [palace]
  also: [building, castle]
  setting: park
shed:
  description: a wooden garden shed
  words: [shed, garden shed]
  also: [building]
  setting: garden
motorway:
  description: a motorway with six lanes and a blue sign
  words: [motorway, highway]
  also: [road]
  lives: ground
  setting: field
village:
  description: a few small houses on a green hill
  words: [village]
  setting: field
hotel:
  description: a tall hotel with a red sign
  words: [hotel]
  also: [building]
  setting: street
bank:
  description: a bank with columns and a golden coin
  words: [bank]
  also: [building]
  setting: street
tunnel:
  description: a stone tunnel through a green hill
  words: [tunnel]
  setting: mountains
school_bus:
  description: a yellow school bus
  words: [school bus]
  also: [bus, vehicle]
  setting: street
church:
  description: a stone church with a steeple
  words: [church]
  also: [building]
  setting: street
subway:
  description: an underground train in its tunnel
  words: [subway, metro, underground]
  also: [train, vehicle]
  setting: station
minibus:
  description: a white minibus
  words: [minibus]
  also: [bus, van, vehicle]
  setting: street
