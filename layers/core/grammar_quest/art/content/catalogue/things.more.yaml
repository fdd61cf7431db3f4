balcony:
  description: a balcony with a green railing
  words: [balcony]
  surface: 0.76
  lives: wall
  setting: street
barbecue:
  description: a red barbecue with two sausages on it
  words: [barbecue, barbeque, grill]
  surface: 0.32
  setting: garden
  risky: true
belt:
  description: a brown belt with a gold buckle
  words: [belt]
  also: [clothes]
  setting: bedroom
bus_station:
  description: a bus station with three buses
  words: [bus station, coach station]
  also: [station, building]
  setting: street
button:
  description: a blue button
  words: [button]
  setting: living_room
cereal:
  description: a box and a bowl of cereal
  words: [cereal, cornflakes, muesli]
  also: [food, breakfast]
  uncountable: true
  edible: true
  setting: kitchen
crisps:
  description: a blue packet of crisps
  words: [crisps, crisp, packet of crisps, potato chip]
  also: [food, snack, chips]
  edible: true
dam:
  description: a dam with water pouring through it
  words: [dam]
  surface: 0.2
  setting: lake
drill:
  description: an orange electric drill
  words: [drill, electric drill]
  also: [tool]
  risky: true
  setting: garden
earrings:
  description: a pair of gold earrings with green stones
  words: [earrings, earring]
  also: [jewellery, jewelry]
  setting: bedroom
flour:
  description: a sack of flour
  words: [flour]
  also: [food, sack]
  uncountable: true
  edible: true
  setting: kitchen
garage:
  description: a garage with its door open
  words: [garage]
  also: [building]
  setting: street
handle:
  description: a brass door handle
  words: [handle, door handle]
  lives: wall
  setting: living_room
jelly:
  description: a red jelly on a plate
  words: [jelly]
  also: [food, dessert]
  edible: true
  setting: kitchen
ketchup:
  description: a bottle of tomato ketchup
  words: [ketchup, sauce, tomato sauce]
  also: [food, bottle]
  uncountable: true
  edible: true
  setting: kitchen
lift:
  description: a lift with its doors opening
  words: [lift, elevator]
  setting: office
loudspeaker:
  description: a black loudspeaker
  words: [loudspeaker, speaker]
  surface: 0.03
  setting: living_room
oak:
  description: an oak tree with acorns
  words: [oak, oak tree]
  also: [tree]
  surface: 0.08
  setting: forest
olive_oil:
  description: a bottle of olive oil
  words: [olive oil, oil]
  also: [food, bottle]
  uncountable: true
  edible: true
  setting: kitchen
omelette:
  description: an omelette on a plate
  words: [omelette, omelet]
  also: [food, egg]
  edible: true
  setting: kitchen
petrol_station:
  description: a petrol station with two pumps
  words: [petrol station, gas station, filling station]
  also: [station, building]
  surface: 0.02
  setting: street
pharmacy:
  description: a pharmacy with a green cross
  words: [pharmacy, drugstore]
  also: [shop, store, building]
  setting: street
pocket:
  description: a denim pocket with a handkerchief in it
  words: [pocket]
roof:
  description: a red tiled roof with a chimney
  words: [roof, rooftop]
  surface: 0.26
  setting: street
roots:
  description: the roots of a small tree
  words: [root]
  also: [plant]
  setting: garden
screw:
  description: a steel screw
  words: [screw]
  setting: garden
seeds:
  description: three brown seeds
  words: [seed, pip]
  edible: true
  setting: garden
sticky_tape:
  description: a roll of sticky tape
  words: [tape, sticky tape]
  uncountable: true
  setting: office
sugar:
  description: a pink bowl of sugar lumps
  words: [sugar, sugar lump, sugar cube]
  also: [food]
  uncountable: true
  edible: true
  setting: kitchen
yoghurt:
  description: a pot of strawberry yoghurt
  words: [yoghurt, yogurt]
  also: [food, dessert]
  edible: true
  setting: kitchen
vaccine:
  description: a doctor's capped syringe
  words: [vaccine, syringe]
  setting: hospital
