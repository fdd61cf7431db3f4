balcony:
  description: a balcony with a green railing
  words: [balcony]
  surface: 0.76
  lives: wall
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
bus_station:
  description: a bus station with three buses
  words: [bus station, coach station]
  also: [station, building]
button:
  description: a blue button
  words: [button]
cereal:
  description: a box and a bowl of cereal
  words: [cereal, cornflakes, muesli]
  also: [food, breakfast]
  uncountable: true
  edible: true
crisps:
  description: a blue packet of crisps
  words: [crisps, crisp, packet of crisps, potato chip]
  also: [food, snack, chips]
  edible: true
dam:
  description: a dam with water pouring through it
  words: [dam]
  surface: 0.2
drill:
  description: an orange electric drill
  words: [drill, electric drill]
  also: [tool]
  risky: true
earrings:
  description: a pair of gold earrings with green stones
  words: [earrings, earring]
  also: [jewellery, jewelry]
flour:
  description: a sack of flour
  words: [flour]
  also: [food, sack]
  uncountable: true
  edible: true
garage:
  description: a garage with its door open
  words: [garage]
  also: [building]
handle:
  description: a brass door handle
  words: [handle, door handle]
  lives: wall
jelly:
  description: a red jelly on a plate
  words: [jelly]
  also: [food, dessert]
  edible: true
ketchup:
  description: a bottle of tomato ketchup
  words: [ketchup, sauce, tomato sauce]
  also: [food, bottle]
  uncountable: true
  edible: true
lift:
  description: a lift with its doors opening
  words: [lift, elevator]
loudspeaker:
  description: a black loudspeaker
  words: [loudspeaker, speaker]
  surface: 0.03
oak:
  description: an oak tree with acorns
  words: [oak, oak tree]
  also: [tree]
  surface: 0.08
olive_oil:
  description: a bottle of olive oil
  words: [olive oil, oil]
  also: [food, bottle]
  uncountable: true
  edible: true
omelette:
  description: an omelette on a plate
  words: [omelette, omelet]
  also: [food, egg]
  edible: true
petrol_station:
  description: a petrol station with two pumps
  words: [petrol station, gas station, filling station]
  also: [station, building]
  surface: 0.02
pharmacy:
  description: a pharmacy with a green cross
  words: [pharmacy, drugstore]
  also: [shop, store, building]
pocket:
  description: a denim pocket with a handkerchief in it
  words: [pocket]
roof:
  description: a red tiled roof with a chimney
  words: [roof, rooftop]
  surface: 0.26
roots:
  description: the roots of a small tree
  words: [root]
  also: [plant]
screw:
  description: a steel screw
  words: [screw]
seeds:
  description: three brown seeds
  words: [seed, pip]
  edible: true
sticky_tape:
  description: a roll of sticky tape
  words: [tape, sticky tape]
  uncountable: true
sugar:
  description: a pink bowl of sugar lumps
  words: [sugar, sugar lump, sugar cube]
  also: [food]
  uncountable: true
  edible: true
yoghurt:
  description: a pot of strawberry yoghurt
  words: [yoghurt, yogurt]
  also: [food, dessert]
  edible: true
vaccine:
  description: a doctor's capped syringe
  words: [vaccine, syringe]
  setting: hospital
