# Drawn by OpenMoji (https://openmoji.org), under CC BY-SA 4.0. Only what is listed here is ever shown.
paw_print: {description: two paw prints, words: [paw print, pawprint], openmoji: "1F43E", size: 110, lives: ground}
feather: {description: a purple and blue feather, words: [feather], openmoji: "1FAB6", size: 110}
wing: {description: a white wing, words: [wing], openmoji: "1FABD", size: 170}
coral: {description: a branch of red coral, words: [coral], openmoji: "1FAB8", size: 180}
oyster: {description: an open oyster with a pearl, words: [oyster], also: [seafood, shell, food], openmoji: "1F9AA", size: 90, edible: true}
web: {description: a spider's web, words: [web, cobweb, spider web, spiderweb], openmoji: "1F578", size: 190, lives: wall}
blossom: {description: a pink blossom, words: [blossom, cherry blossom], also: [flower], openmoji: "1F338", size: 120}
water_lily: {description: a pink water lily, words: [water lily, lily, lotus], also: [flower], openmoji: "1FAB7", size: 130}
hibiscus: {description: a pink hibiscus, words: [hibiscus], also: [flower], openmoji: "1F33A", size: 140}
sunflower: {description: a sunflower, words: [sunflower], also: [flower], openmoji: "1F33B", size: 260}
buttercup: {description: a yellow buttercup, words: [buttercup], also: [flower], openmoji: "1F33C", size: 120}
tulip: {description: an orange tulip, words: [tulip], also: [flower], openmoji: "1F337", size: 140}
hyacinth: {description: a purple hyacinth, words: [hyacinth], also: [flower], openmoji: "1FABB", size: 140}
poppy: {description: a red poppy, words: [poppy], also: [flower], openmoji: "E002", size: 130}
seedling: {description: a seedling with two leaves, words: [seedling, sprout, sapling], also: [plant], openmoji: "1F331", size: 110}
cactus: {description: a cactus, words: [cactus], also: [plant], openmoji: "1F335", size: 280, setting: desert}
wheat: {description: an ear of wheat, words: [wheat, barley, grain, crop], also: [plant], openmoji: "1F33E", size: 170, uncountable: true}
herb: {description: a sprig of herbs, words: [herb, basil], also: [plant, food, mint], openmoji: "1F33F", size: 120, edible: true}
clover: {description: a four-leaf clover, words: [clover, four-leaf clover], also: [plant, leaf], openmoji: "1F340", size: 90}
shamrock: {description: a shamrock, words: [shamrock], also: [plant, leaf], openmoji: "2618", size: 90}
toadstool: {description: a red toadstool, words: [toadstool], also: [mushroom], openmoji: "1F344", size: 110, setting: forest}
mushroom: {description: a brown mushroom, words: [mushroom], also: [vegetable, food], openmoji: "1F344-200D-1F7EB", size: 90, edible: true}
grape: {description: a bunch of grapes, words: [grape, bunch of grapes], also: [fruit, food], openmoji: "1F347", size: 115, edible: true}
melon: {description: a slice of melon, words: [melon, cantaloupe], also: [fruit, food], openmoji: "1F348", size: 120, edible: true}
watermelon: {description: a slice of watermelon, words: [watermelon], also: [fruit, melon, food], openmoji: "1F349", size: 140, edible: true}
grapefruit: {description: half a grapefruit, words: [grapefruit], also: [fruit, food], openmoji: "E0C0", size: 100, edible: true}
lemon: {description: a lemon, words: [lemon], also: [fruit, food], openmoji: "1F34B", size: 85, edible: true}
lime: {description: a wedge of lime, words: [lime], also: [fruit, food], openmoji: "1F34B-200D-1F7E9", size: 80, edible: true}
pineapple: {description: a pineapple, words: [pineapple], also: [fruit, food], openmoji: "1F34D", size: 170, edible: true}
mango: {description: a mango, words: [mango], also: [fruit, food], openmoji: "1F96D", size: 100, edible: true}
pear: {description: a green pear, words: [pear], also: [fruit, food], openmoji: "1F350", size: 105, edible: true}
cherry: {description: two cherries, words: [cherry], also: [fruit, food], openmoji: "1F352", size: 90, edible: true}
blueberry: {description: two blueberries, words: [blueberry], also: [fruit, food], openmoji: "1FAD0", size: 75, edible: true}
kiwi: {description: half a kiwi fruit, words: [kiwi, kiwi fruit], also: [fruit, food], openmoji: "1F95D", size: 80, edible: true}
olive: {description: a green olive, words: [olive], also: [food], openmoji: "1FAD2", size: 70, edible: true}
coconut: {description: a cracked coconut, words: [coconut], also: [fruit, food], openmoji: "1F965", size: 105, edible: true}
pomegranate: {description: a cut pomegranate, words: [pomegranate], also: [fruit, food], openmoji: "E0C4", size: 95, edible: true}
avocado: {description: half an avocado, words: [avocado], also: [fruit, food], openmoji: "1F951", size: 100, edible: true}
corn: {description: an ear of corn, words: [corn, sweetcorn, maize, corncob], also: [vegetable, food], openmoji: "1F33D", size: 125, edible: true, uncountable: true}
chilli: {description: a red chilli, words: [chilli, chili, chilli pepper], also: [pepper, vegetable, food], openmoji: "1F336", size: 95, edible: true}
pepper: {description: a red pepper, words: [pepper, bell pepper], also: [vegetable, food], openmoji: "1FAD1", size: 95, edible: true}
cucumber: {description: a cucumber, words: [cucumber, gherkin], also: [vegetable, food, pickle], openmoji: "1F952", size: 115, edible: true}
cabbage: {description: a green cabbage, words: [cabbage], also: [vegetable, food], openmoji: "1F96C", size: 120, edible: true}
broccoli: {description: a head of broccoli, words: [broccoli], also: [vegetable, food], openmoji: "1F966", size: 110, edible: true, uncountable: true}
garlic: {description: a bulb of garlic, words: [garlic], also: [vegetable, food], openmoji: "1F9C4", size: 80, edible: true, uncountable: true}
onion: {description: an onion, words: [onion], also: [vegetable, food], openmoji: "1F9C5", size: 90, edible: true}
peanut: {description: a peanut in its shell, words: [peanut, nut], also: [food], openmoji: "1F95C", size: 75, edible: true}
bean: {description: three red beans, words: [bean, kidney bean], also: [vegetable, food], openmoji: "1FAD8", size: 80, edible: true}
chestnut: {description: a chestnut, words: [chestnut, conker], also: [nut, food, hazelnut], openmoji: "1F330", size: 70, edible: true}
ginger: {description: a root of ginger, words: [ginger], also: [food], openmoji: "1FADA", size: 95, edible: true, uncountable: true}
pea: {description: peas in a pod, words: [pea, pea pod, pod], also: [vegetable, food], openmoji: "1FADB", size: 110, edible: true}
radish: {description: a radish with leaves, words: [radish], also: [vegetable, food, beetroot, beet], openmoji: "1FADC", size: 110, edible: true}
sweet_potato: {description: a sweet potato, words: [sweet potato, yam], also: [vegetable, potato, food], openmoji: "1F360", size: 105, edible: true}
jack_o_lantern: {description: a pumpkin with a carved face, words: [jack-o'-lantern], also: [pumpkin, food], openmoji: "1F383", size: 150, edible: true}
croissant: {description: a croissant, words: [croissant, pastry], also: [food], openmoji: "1F950", size: 110, edible: true}
baguette: {description: a baguette, words: [baguette], also: [bread, loaf, food], openmoji: "1F956", size: 170, edible: true}
flatbread: {description: a round flatbread, words: [flatbread, tortilla, naan, chapati], also: [bread, food], openmoji: "1FAD3", size: 115, edible: true}
pretzel: {description: a pretzel, words: [pretzel], also: [food], openmoji: "E0C3", size: 105, edible: true}
bagel: {description: a bagel with cream cheese, words: [bagel], also: [bread, food], openmoji: "1F96F", size: 100, edible: true}
pancake: {description: a stack of pancakes, words: [pancake], also: [food], openmoji: "1F95E", size: 130, edible: true}
waffle: {description: two waffles, words: [waffle], also: [food], openmoji: "1F9C7", size: 120, edible: true}
chicken_leg: {description: a roast chicken leg, words: [chicken leg], also: [meat, chicken, food], openmoji: "1F357", size: 115, edible: true}
bacon: {description: two rashers of bacon, words: [bacon], also: [meat, food], openmoji: "1F953", size: 105, edible: true, uncountable: true}
taco: {description: a taco, words: [taco], also: [food], openmoji: "1F32E", size: 115, edible: true}
burrito: {description: a burrito, words: [burrito, wrap], also: [food], openmoji: "1F32F", size: 115, edible: true}
kebab: {description: a stuffed pitta, words: [kebab, pitta, pita], also: [food], openmoji: "1F959", size: 110, edible: true}
fried_egg: {description: a fried egg in a pan, words: [fried egg], also: [egg, pan, food], openmoji: "1F373", size: 150, edible: true, setting: kitchen}
paella: {description: a pan of paella, words: [paella], also: [food], openmoji: "1F958", size: 150, edible: true, uncountable: true}
fondue: {description: a pot of cheese fondue, words: [fondue], also: [food], openmoji: "1FAD5", size: 160, edible: true, uncountable: true}
popcorn: {description: a tub of popcorn, words: [popcorn], also: [food], openmoji: "1F37F", size: 125, edible: true, uncountable: true}
butter: {description: butter on a dish, words: [butter, margarine], also: [food], openmoji: "1F9C8", size: 110, edible: true, uncountable: true}
salt: {description: a salt cellar, words: [salt, salt shaker], also: [food], openmoji: "1F9C2", size: 85, edible: true, uncountable: true}
lunch_box: {description: a lunch box with fish and rice, words: [lunch box, lunchbox, packed lunch, bento], also: [lunch, food], openmoji: "1F371", size: 140, edible: true}
rice_ball: {description: a rice ball, words: [rice ball], also: [rice, food], openmoji: "1F359", size: 85, edible: true}
curry: {description: a plate of curry and rice, words: [curry], also: [food], openmoji: "1F35B", size: 135, edible: true, uncountable: true}
sushi: {description: a piece of sushi, words: [sushi], also: [food], openmoji: "1F363", size: 95, edible: true, uncountable: true}
mooncake: {description: a mooncake, words: [mooncake], also: [cake, food], openmoji: "1F96E", size: 95, edible: true}
dumpling: {description: a dumpling, words: [dumpling], also: [food], openmoji: "1F95F", size: 85, edible: true}
fortune_cookie: {description: a fortune cookie, words: [fortune cookie], also: [cookie, biscuit, food], openmoji: "1F960", size: 85, edible: true}
takeaway: {description: a takeaway box with chopsticks, words: [takeaway, takeout], also: [food], openmoji: "1F961", size: 125, edible: true}
sundae: {description: a sundae in a dish, words: [sundae], also: [ice cream, dessert, food], openmoji: "1F367", size: 120, edible: true}
doughnut: {description: an iced doughnut, words: [doughnut, donut], also: [food], openmoji: "1F369", size: 95, edible: true}
cheesecake: {description: a slice of cheesecake, words: [cheesecake], also: [cake, dessert, food], openmoji: "1F370", size: 110, edible: true}
cupcake: {description: a cupcake with pink icing, words: [cupcake, muffin], also: [cake, food], openmoji: "1F9C1", size: 100, edible: true}
lollipop: {description: a red lollipop, words: [lollipop, lolly], also: [sweet, candy, food], openmoji: "1F36D", size: 115, edible: true}
pudding: {description: a caramel pudding, words: [pudding, flan], also: [dessert, food, custard], openmoji: "1F36E", size: 110, edible: true}
honey: {description: a pot of honey, words: [honey], also: [food], openmoji: "1F36F", size: 100, edible: true, uncountable: true}
jam: {description: a jar of red jam, words: [jam], also: [jar, food], openmoji: "1FAD9-200D-1F7E5", size: 100, edible: true, uncountable: true}
marmalade: {description: a jar of marmalade, words: [marmalade], also: [jar, jam, food], openmoji: "1FAD9-200D-1F7E7", size: 100, edible: true, uncountable: true}
peanut_butter: {description: a jar of peanut butter, words: [peanut butter], also: [jar, food], openmoji: "1FAD9-200D-1F7EB", size: 100, edible: true, uncountable: true}
baby_bottle: {description: a baby's bottle, words: [baby bottle], also: [bottle], openmoji: "1F37C", size: 105}
latte: {description: a tall glass of latte, words: [latte], also: [coffee, drink], openmoji: "E0C5", size: 110, edible: true}
coffee_bean: {description: a coffee bean, words: [coffee bean], also: [bean], openmoji: "E0C6", size: 70}
soft_drink: {description: a paper cup with a straw, words: [soft drink, soda, cola, fizzy drink], also: [drink, cup], openmoji: "1F964", size: 135, edible: true}
bubble_tea: {description: a cup of bubble tea, words: [bubble tea], also: [tea, drink], openmoji: "1F9CB", size: 125, edible: true, uncountable: true}
ice_cube: {description: an ice cube, words: [ice cube], also: [ice], openmoji: "1F9CA", size: 80}
chopstick: {description: a pair of red chopsticks, words: [chopstick], openmoji: "1F962", size: 125}
cutlery: {description: a knife and fork, words: [cutlery, silverware], openmoji: "1F374", size: 120, risky: true}
amphora: {description: an ancient vase with two handles, words: [amphora, pottery, urn], also: [vase, pot], openmoji: "1F3FA", size: 200}
earth: {description: the Earth, words: [Earth, world], also: [planet], openmoji: "1F30D", size: 220, lives: sky}
world_map: {description: a map of the world, words: [world map], also: [map], openmoji: "1F5FA", size: 240, lives: wall}
compass: {description: a compass, words: [compass], openmoji: "1F9ED", size: 90}
volcano: {description: an erupting volcano, words: [volcano], openmoji: "1F30B", size: 520}
crane: {description: a yellow crane, words: [crane], also: [machine], openmoji: "1F3D7", size: 540}
hut: {description: a hut with a thatched roof, words: [hut, cabin, shelter], also: [house, building], openmoji: "1F6D6", size: 400}
ruin: {description: a ruined house, words: [ruin], also: [house, building], openmoji: "1F3DA", size: 440}
office_block: {description: an office block, words: [office block, office building, building], openmoji: "1F3E2", size: 540}
convenience_store: {description: a small shop that is always open, words: [convenience store, corner shop], also: [shop, store, building], openmoji: "1F3EA", size: 540}
factory: {description: a factory with a smoking chimney, words: [factory], also: [building], openmoji: "1F3ED", size: 540}
skyscraper: {description: a group of skyscrapers, words: [skyscraper, tower block], also: [building, city], openmoji: "1F3D9", size: 560}
eiffel_tower: {description: the Eiffel Tower, words: [Eiffel Tower], also: [tower], openmoji: "E205", size: 550}
pyramid: {description: two pyramids, words: [pyramid], openmoji: "E20F", size: 600, setting: desert}
lighthouse: {description: a lighthouse, words: [lighthouse], also: [tower, building], openmoji: "E212", size: 520}
merry_go_round: {description: a horse on a merry-go-round, words: [merry-go-round, carousel, roundabout], also: [ride], openmoji: "1F3A0", size: 360, faces_left: true, surface: 0.42}
big_wheel: {description: a big wheel, words: [big wheel, Ferris wheel], also: [wheel, ride], openmoji: "1F3A1", size: 540}
roller_coaster: {description: a roller coaster, words: [roller coaster, rollercoaster], also: [ride], openmoji: "1F3A2", size: 520}
carriage: {description: a railway carriage, words: [carriage, railway carriage], also: [train, vehicle], openmoji: "1F683", size: 460}
bullet_train: {description: a bullet train, words: [bullet train, high-speed train], also: [train, vehicle], openmoji: "1F685", size: 560, faces_left: true}
tram: {description: a red and white tram, words: [tram, streetcar], also: [vehicle], openmoji: "1F68B", size: 520}
monorail: {description: a monorail, words: [monorail], also: [train, vehicle], openmoji: "1F69D", size: 500, faces_left: true}
trolleybus: {description: a blue trolleybus, words: [trolleybus], also: [bus, vehicle], openmoji: "1F68E", size: 500, faces_left: true}
police_car: {description: a police car, words: [police car], also: [car, vehicle], openmoji: "1F693", size: 460, faces_left: true, surface: 0.1}
jeep: {description: a blue jeep, words: [jeep, SUV], also: [car, vehicle], openmoji: "1F699", size: 440, faces_left: true, surface: 0.03}
pickup: {description: a red pickup truck, words: [pickup, pickup truck], also: [truck, car, vehicle], openmoji: "1F6FB", size: 470, faces_left: true, surface: 0.4}
racing_car: {description: a red racing car, words: [racing car, race car], also: [car, vehicle], openmoji: "1F3CE", size: 460, faces_left: true, surface: 0.45}
roller_skate: {description: a blue roller skate, words: [roller skate], also: [skate, rollerblade], openmoji: "1F6FC", size: 110}
oil_drum: {description: an oil drum, words: [oil drum], also: [barrel], openmoji: "1F6E2", size: 220, surface: 0.03}
wheel: {description: a wheel with a tyre, words: [wheel, tyre, tire], openmoji: "1F6DE", size: 150}
siren: {description: a red flashing light, words: [siren], also: [light], openmoji: "1F6A8", size: 100}
barrier: {description: a striped barrier, words: [barrier, roadblock, roadworks], openmoji: "1F6A7", size: 240, surface: 0.2}
anchor: {description: an anchor, words: [anchor], openmoji: "2693", size: 200}
lifebuoy: {description: a red and white lifebuoy, words: [lifebuoy, lifebelt, life ring], openmoji: "1F6DF", size: 160}
speedboat: {description: a speedboat on the water, words: [speedboat, motorboat], also: [boat, vehicle], openmoji: "1F6A4", size: 440, faces_left: true, lives: water, surface: 0.2}
parachute: {description: a green parachute, words: [parachute], openmoji: "1FA82", size: 300, lives: sky}
cable_car: {description: a green cable car, words: [cable car, gondola], also: [ski lift, vehicle], openmoji: "1F6A0", size: 340, lives: sky}
satellite: {description: a satellite, words: [satellite], openmoji: "1F6F0", size: 260, lives: sky, setting: space}
space_shuttle: {description: a space shuttle, words: [space shuttle, shuttle], also: [rocket, spaceship, vehicle], openmoji: "E20B", size: 500}
drone: {description: a drone, words: [drone], openmoji: "E1D2", size: 150, lives: sky}
black_hole: {description: a black hole, words: [black hole], openmoji: "E20D", size: 300, lives: sky, setting: space}
hourglass: {description: an hourglass, words: [hourglass, egg timer], openmoji: "231B", size: 110}
smartwatch: {description: a smartwatch, words: [smartwatch], also: [watch], openmoji: "E1CE", size: 85}
stopwatch: {description: a stopwatch, words: [stopwatch, timer], also: [watch, clock], openmoji: "23F1", size: 90}
crescent: {description: a crescent moon, words: [crescent, crescent moon], also: [moon], openmoji: "1F319", size: 170, lives: sky}
thermometer: {description: a thermometer, words: [thermometer], openmoji: "1F321", size: 130}
shooting_star: {description: a shooting star, words: [shooting star], also: [star], openmoji: "1F320", size: 190, lives: sky}
comet: {description: a comet, words: [comet, meteor, meteorite, asteroid], openmoji: "2604", size: 190, lives: sky}
rain_cloud: {description: a rain cloud, words: [rain cloud, raincloud], also: [cloud], openmoji: "1F327", size: 240, lives: sky}
tornado: {description: a tornado, words: [tornado, whirlwind, twister], openmoji: "1F32A", size: 400}
beach_umbrella: {description: a striped beach umbrella, words: [beach umbrella, sunshade], also: [umbrella, parasol], openmoji: "26F1", size: 340, setting: beach}
lightning: {description: a bolt of lightning, words: [lightning, lightning bolt, thunderbolt], openmoji: "26A1", size: 200, lives: sky, uncountable: true}
snowflake: {description: a snowflake, words: [snowflake], openmoji: "2744", size: 90, lives: sky}
drop: {description: a drop of water, words: [drop, raindrop, droplet], also: [water], openmoji: "1F4A7", size: 70}
wave: {description: a big wave, words: [wave, tsunami], also: [water], openmoji: "1F30A", size: 320, setting: beach}
firework: {description: a burst of fireworks, words: [firework], openmoji: "1F386", size: 260, lives: sky, risky: true}
sparkler: {description: a sparkler, words: [sparkler], also: [firework], openmoji: "1F387", size: 140, risky: true}
sparkle: {description: three sparkles, words: [sparkle, glitter], openmoji: "2728", size: 120, lives: sky}
party_popper: {description: a party popper with confetti, words: [party popper, confetti], openmoji: "1F389", size: 130}
ribbon: {description: a red bow, words: [ribbon, bow], openmoji: "1F380", size: 100}
american_football: {description: an American football, words: [American football], also: [ball, football], openmoji: "1F3C8", size: 115}
rugby_ball: {description: a rugby ball, words: [rugby ball], also: [ball], openmoji: "1F3C9", size: 115}
frisbee: {description: a blue flying disc, words: [frisbee, flying disc], also: [toy], openmoji: "1F94F", size: 120}
skittle: {description: a bowling ball and skittles, words: [skittle, bowling ball, bowling pin], openmoji: "1F3B3", size: 160}
hockey_stick: {description: a hockey stick and puck, words: [hockey stick, puck], also: [stick], openmoji: "1F3D2", size: 230}
table_tennis_bat: {description: a table tennis bat and ball, words: [table tennis bat, ping-pong paddle], also: [bat, paddle], openmoji: "1F3D3", size: 120}
badminton_racket: {description: a badminton racket and shuttlecock, words: [badminton racket, shuttlecock], also: [racket], openmoji: "1F3F8", size: 190}
boxing_glove: {description: a red boxing glove, words: [boxing glove], also: [glove], openmoji: "1F94A", size: 100}
skate: {description: a blue ice skate, words: [skate, ice skate], openmoji: "26F8", size: 115}
snorkel: {description: a diving mask and snorkel, words: [snorkel, diving mask], also: [mask], openmoji: "1F93F", size: 130}
target: {description: a target with a dart in it, words: [target, dartboard, bullseye], openmoji: "1F3AF", size: 170, lives: wall}
yo_yo: {description: a purple yo-yo, words: [yo-yo, yoyo], also: [toy], openmoji: "1FA80", size: 90}
crystal_ball: {description: a crystal ball, words: [crystal ball], also: [ball], openmoji: "1F52E", size: 120}
pinata: {description: a piñata, words: [piñata, pinata], also: [toy], openmoji: "1FA85", size: 190, faces_left: true}
disco_ball: {description: a mirror ball, words: [disco ball, mirror ball], also: [ball], openmoji: "1FAA9", size: 140, lives: sky}
nesting_doll: {description: a nesting doll, words: [nesting doll, matryoshka], also: [doll, toy], openmoji: "1FA86", size: 130}
pawn: {description: a black chess pawn, words: [pawn, chess piece], openmoji: "265F", size: 90}
thread: {description: a reel of red thread, words: [thread, cotton reel, spool], openmoji: "1F9F5", size: 85, uncountable: true}
needle: {description: a needle and thread, words: [needle], openmoji: "1FAA1", size: 95, risky: true}
wool: {description: a ball of orange wool, words: [wool, yarn, ball of wool], openmoji: "1F9F6", size: 105, uncountable: true}
knot: {description: a knot, words: [knot], openmoji: "1FAA2", size: 110}
lab_coat: {description: a white lab coat, words: [lab coat], also: [coat, clothes], openmoji: "1F97C", size: 210}
safety_vest: {description: an orange safety vest, words: [safety vest], also: [clothes], openmoji: "1F9BA", size: 160}
kimono: {description: a pink kimono, words: [kimono], also: [clothes, dress], openmoji: "1F458", size: 220}
folding_fan: {description: a red folding fan, words: [folding fan, hand fan], also: [fan], openmoji: "1FAAD", size: 130}
flip_flop: {description: a yellow flip-flop, words: [flip-flop], also: [sandal, shoe], openmoji: "1FA74", size: 100}
high_heel: {description: a red high-heeled shoe, words: [high heel, stiletto], also: [shoe], openmoji: "1F460", size: 105}
sandal: {description: a brown sandal, words: [sandal], also: [shoe], openmoji: "1F461", size: 105}
ballet_shoe: {description: a pink ballet shoe, words: [ballet shoe], also: [shoe], openmoji: "1FA70", size: 105}
mortarboard: {description: a graduation cap, words: [mortarboard, graduation cap], also: [hat, cap], openmoji: "1F393", size: 150, worn: head}
lipstick: {description: a red lipstick, words: [lipstick, make-up, makeup], openmoji: "1F484", size: 80}
diamond: {description: a blue diamond, words: [diamond, jewel, gem, gemstone, crystal], openmoji: "1F48E", size: 85}
megaphone: {description: a megaphone, words: [megaphone], openmoji: "1F4E3", size: 130}
musical_note: {description: two musical notes, words: [musical note], also: [music], openmoji: "1F3B5", size: 90, lives: sky}
saxophone: {description: a saxophone, words: [saxophone, sax], also: [instrument], openmoji: "1F3B7", size: 200}
trombone: {description: a trombone, words: [trombone], also: [instrument], openmoji: "1FA8A", size: 210}
accordion: {description: an accordion, words: [accordion], also: [instrument], openmoji: "1FA97", size: 180}
electric_guitar: {description: a red electric guitar, words: [electric guitar], also: [guitar, instrument], openmoji: "1F3B8", size: 230}
banjo: {description: a banjo, words: [banjo], also: [instrument], openmoji: "1FA95", size: 210}
conga: {description: a tall drum, words: [conga, bongo], also: [drum, instrument], openmoji: "1FA98", size: 190}
maraca: {description: a pair of maracas, words: [maraca], also: [instrument], openmoji: "1FA87", size: 125}
harp: {description: a golden harp, words: [harp], also: [instrument], openmoji: "1FA89", size: 300}
fax: {description: a fax machine, words: [fax, fax machine], also: [machine], openmoji: "1F4E0", size: 150}
battery: {description: a battery, words: [battery], openmoji: "1F50B", size: 80}
plug: {description: an electric plug, words: [plug], openmoji: "1F50C", size: 85}
socket: {description: a wall socket, words: [socket, outlet], openmoji: "E144", size: 75, lives: wall}
cable: {description: a cable, words: [cable, wire], also: [charger], openmoji: "E1CB", size: 130}
printer: {description: a printer, words: [printer], also: [machine, photocopier], openmoji: "1F5A8", size: 160}
computer_mouse: {description: a computer mouse, words: [computer mouse], also: [mouse], openmoji: "1F5B1", size: 70}
floppy_disk: {description: a floppy disk, words: [floppy disk], also: [disk], openmoji: "1F4BE", size: 80}
cd: {description: a silver disc, words: [CD, DVD, disc, disk, compact disc], openmoji: "1F4BF", size: 85}
abacus: {description: an abacus, words: [abacus], openmoji: "1F9EE", size: 140}
film_camera: {description: a film camera, words: [film camera, movie camera], also: [camera], openmoji: "1F3A5", size: 170}
projector: {description: a film projector, words: [projector], openmoji: "1F4FD", size: 170}
clapperboard: {description: a clapperboard, words: [clapperboard], openmoji: "1F3AC", size: 125}
video_camera: {description: a video camera, words: [video camera, camcorder], also: [camera], openmoji: "1F4F9", size: 125}
cassette: {description: a video cassette, words: [cassette, videotape, video cassette], also: [tape, video], openmoji: "1F4FC", size: 110}
lantern: {description: a red paper lantern, words: [lantern], also: [lamp, light], openmoji: "1F3EE", size: 140}
scroll: {description: a scroll, words: [scroll, papyrus, parchment, manuscript], also: [paper], openmoji: "1F4DC", size: 120}
bookmark: {description: a red bookmark, words: [bookmark], openmoji: "1F516", size: 90}
label: {description: a label, words: [label, tag, price tag], openmoji: "1F3F7", size: 85}
money_bag: {description: a bag of money, words: [money bag, moneybag], also: [money, bag], openmoji: "1F4B0", size: 135}
credit_card: {description: a bank card, words: [credit card, bank card], also: [card], openmoji: "1F4B3", size: 90}
receipt: {description: a receipt, words: [receipt], openmoji: "1F9FE", size: 100}
identity_card: {description: an identity card, words: [identity card, ID card, driving licence, driver's license], also: [card], openmoji: "1FAAA", size: 95}
fountain_pen: {description: a fountain pen, words: [fountain pen, quill], also: [pen], openmoji: "1F58B", size: 115}
briefcase: {description: a brown briefcase, words: [briefcase], also: [bag, case], openmoji: "1F4BC", size: 150, surface: 0.15}
folder: {description: a folder, words: [folder, file], openmoji: "1F4C1", size: 120}
clipboard: {description: a clipboard, words: [clipboard], openmoji: "1F4CB", size: 130}
pin: {description: a red drawing pin, words: [pin, drawing pin, thumbtack], openmoji: "1F4CC", size: 70}
paper_clip: {description: a paper clip, words: [paper clip, paperclip, clip], openmoji: "1F4CE", size: 70}
set_square: {description: a set square, words: [set square], also: [ruler], openmoji: "1F4D0", size: 100}
filing_cabinet: {description: a filing cabinet, words: [filing cabinet, file cabinet], also: [furniture, cabinet], openmoji: "1F5C4", size: 230, surface: 0.02}
lock: {description: a padlock, words: [lock, padlock], openmoji: "1F512", size: 85}
pickaxe: {description: a pickaxe, words: [pickaxe], also: [tool], openmoji: "26CF", size: 200, risky: true}
boomerang: {description: a boomerang, words: [boomerang], openmoji: "1FA83", size: 130}
shield: {description: a red shield, words: [shield], openmoji: "1F6E1", size: 170}
spanner: {description: a spanner, words: [spanner, wrench], also: [tool], openmoji: "1F527", size: 125, risky: true}
bolt: {description: a nut and bolt, words: [bolt], openmoji: "1F529", size: 70}
cog: {description: a cog, words: [cog, gear, cogwheel], openmoji: "2699", size: 100}
clamp: {description: a clamp, words: [clamp], also: [tool], openmoji: "1F5DC", size: 110}
scales: {description: a pair of scales, words: [scales], also: [balance], openmoji: "2696", size: 170}
hook: {description: a hook, words: [hook, fish hook], openmoji: "1FA9D", size: 90, risky: true}
magnet: {description: a red magnet, words: [magnet], openmoji: "1F9F2", size: 110}
trowel: {description: a trowel, words: [trowel], also: [tool], openmoji: "E346", size: 115, risky: true}
lawnmower: {description: a green lawnmower, words: [lawnmower, lawn mower, mower], also: [machine], openmoji: "E343", size: 250, risky: true, setting: garden}
test_tube: {description: a test tube of green liquid, words: [test tube], also: [tube], openmoji: "1F9EA", size: 110}
microscope: {description: a microscope, words: [microscope], openmoji: "1F52C", size: 160}
satellite_dish: {description: a satellite dish, words: [satellite dish, antenna], also: [aerial], openmoji: "1F4E1", size: 220, faces_left: true}
plaster: {description: a sticking plaster, words: [plaster, sticking plaster, bandage], also: [bandage], openmoji: "E306", size: 80}
crutch: {description: a crutch, words: [crutch], openmoji: "1FA7C", size: 260}
stethoscope: {description: a stethoscope, words: [stethoscope], openmoji: "1FA7A", size: 140}
first_aid_kit: {description: a first aid kit, words: [first aid kit, first-aid kit], also: [kit], openmoji: "E140", size: 135}
hot_water_bottle: {description: a hot-water bottle, words: [hot-water bottle, hot water bottle], also: [bottle], openmoji: "E30F", size: 130}
stretcher: {description: a stretcher on wheels, words: [stretcher], openmoji: "E328", size: 380, surface: 0.1}
mousetrap: {description: a mousetrap with cheese, words: [mousetrap, trap], openmoji: "1FAA4", size: 125, risky: true}
shampoo: {description: a bottle of shampoo, words: [shampoo, lotion, sunscreen, sun cream], also: [bottle], openmoji: "1F9F4", size: 115, uncountable: true}
safety_pin: {description: a safety pin, words: [safety pin], also: [pin], openmoji: "1F9F7", size: 75}
bubble: {description: three bubbles, words: [bubble], openmoji: "1FAE7", size: 130, lives: sky}
fire_extinguisher: {description: a fire extinguisher, words: [fire extinguisher, extinguisher], openmoji: "1F9EF", size: 170}
spray: {description: a spray bottle, words: [spray, spray bottle], also: [bottle], openmoji: "E0B1", size: 130}
coffee_machine: {description: a coffee machine, words: [coffee machine, coffee maker], also: [machine], openmoji: "E155", size: 160}
coffee_pot: {description: a coffee pot, words: [coffee pot], also: [pot], openmoji: "E152", size: 130}
hurdle: {description: a striped hurdle, words: [hurdle], also: [fence], openmoji: "E157", size: 280, surface: 0.25}
wind_turbine: {description: a wind turbine, words: [wind turbine, turbine], also: [windmill], openmoji: "E2D1", size: 540}
solar_panel: {description: a solar panel in the sun, words: [solar panel], openmoji: "E2CD", size: 260}
heart: {description: a red heart, words: [heart], openmoji: "2764", size: 110}
canoe: {description: a blue canoe with a paddle, words: [canoe, kayak], also: [boat, vehicle], openmoji: "1F6F6", size: 440, surface: 0.4, lives: water, setting: lake}
moped: {description: a red moped, words: [moped], also: [scooter, bike, vehicle], openmoji: "1F6F5", size: 360, faces_left: true, surface: 0.3, setting: street}
hot_dog: {description: a hot dog with ketchup, words: [hot dog], also: [sausage, food], openmoji: "1F32D", size: 110, edible: true}
purse: {description: a purple purse, words: [purse], also: [wallet], openmoji: "1F45B", size: 85}
keyboard: {description: a computer keyboard, words: [keyboard], openmoji: "2328", size: 170, setting: office}
steak: {description: a steak, words: [steak, beef], also: [meat, food], openmoji: "1F969", size: 120, edible: true, setting: kitchen}
goggles: {description: a pair of goggles, words: [goggles], also: [glasses], openmoji: "1F97D", size: 120, worn: eyes, pronoun: they}
mosque: {description: a mosque with a golden dome, words: [mosque], also: [building], openmoji: "1F54C", size: 520, setting: street}
temple: {description: a golden temple, words: [temple], also: [building], openmoji: "1F6D5", size: 520, setting: street}
synagogue: {description: a synagogue, words: [synagogue], also: [building], openmoji: "1F54D", size: 560, setting: street}
circus_tent: {description: a striped circus tent, words: [circus, circus tent], also: [tent], openmoji: "1F3AA", size: 600, setting: park}
christmas_tree: {description: a decorated Christmas tree, words: [Christmas tree], also: [tree], openmoji: "1F384", size: 420, setting: living_room}
joystick: {description: a joystick, words: [joystick], also: [controller], openmoji: "1F579", size: 100, setting: living_room}
cricket_bat: {description: a cricket bat and ball, words: [cricket bat], also: [bat], openmoji: "1F3CF", size: 190, setting: park}
horn: {description: a golden horn, words: [horn, bugle], also: [instrument], openmoji: "1F4EF", size: 160, setting: stage}
toilet_paper: {description: a roll of toilet paper, words: [toilet paper, toilet roll], also: [paper], openmoji: "1F9FB", size: 85, setting: bathroom}
tooth: {description: a white tooth, words: [tooth], openmoji: "1F9B7", size: 75}
noodles: {description: a bowl of noodles with chopsticks, words: [noodle, bowl of noodles], also: [food, pasta, bowl], openmoji: "1F35C", size: 130, edible: true, setting: restaurant}
plastic_bottle: {description: a plastic bottle, words: [plastic bottle, water bottle, plastic], also: [bottle], openmoji: "E0CC", size: 130}
circuit: {description: an electric circuit with a bulb, words: [circuit, electric circuit], openmoji: "E1D7", size: 190, setting: laboratory}
petri_dish: {description: a Petri dish, words: [Petri dish], also: [dish], openmoji: "1F9EB", size: 110, setting: laboratory}
dna: {description: a strand of DNA, words: [DNA, gene], openmoji: "1F9EC", size: 190, setting: laboratory}
x_ray: {description: an X-ray of a chest, words: [X-ray], also: [picture], openmoji: "1FA7B", size: 170, setting: hospital}
lungs: {description: a pair of lungs, words: [lungs, lung], openmoji: "1FAC1", size: 160}
graph: {description: a bar chart, words: [graph, bar chart, diagram], also: [chart], openmoji: "1F4CA", size: 190, setting: classroom}
power_station: {description: a power station with cooling towers, words: [power station, power plant], also: [building], openmoji: "E2D4", size: 480}
radio_mast: {description: a radio mast, words: [radio mast, transmitter], also: [tower], openmoji: "E0A1", size: 400}
flood: {description: a house in a flood, words: [flood], openmoji: "E09F", size: 380}
greek_temple: {description: a temple with white columns, words: [Greek temple, Roman temple, Parthenon], also: [building], openmoji: "E215", size: 520, setting: ancient_city}
town_hall: {description: a building with columns and a flag, words: [town hall, city hall, parliament], also: [building], openmoji: "E093", size: 480, setting: street}
statue_of_liberty: {description: the Statue of Liberty, words: [Statue of Liberty], also: [statue], openmoji: "1F5FD", size: 480, setting: skyline}
moai: {description: a great stone head, words: [moai], also: [statue], openmoji: "1F5FF", size: 340}
pagoda: {description: a tower with curved roofs, words: [pagoda], also: [building, tower], openmoji: "1F3EF", size: 480}
rickshaw: {description: a three-wheeled taxi, words: [rickshaw, tuk-tuk], also: [vehicle, taxi], openmoji: "1F6FA", size: 400, faces_left: true, setting: street}
ballot_box: {description: a ballot box with a vote, words: [ballot box, ballot], also: [box], openmoji: "1F5F3", size: 170}
placard: {description: a placard on a stick, words: [placard], also: [sign], openmoji: "1FAA7", size: 220}
oil_lamp: {description: a small clay lamp with a flame, words: [oil lamp, diya, clay lamp], also: [lamp, light], openmoji: "1FA94", size: 110}
red_envelope: {description: a red gift envelope, words: [red envelope, red packet], also: [envelope, gift], openmoji: "1F9E7", size: 110}
sari: {description: a sari, words: [sari, saree], also: [clothes], openmoji: "1F97B", size: 240}
theatre_masks: {description: the two masks of the theatre, words: [theatre mask], also: [mask], openmoji: "1F3AD", size: 160, setting: stage}
silver_medal: {description: a silver medal, words: [silver medal], also: [medal, prize], openmoji: "1F948", size: 120}
bronze_medal: {description: a bronze medal, words: [bronze medal], also: [medal, prize], openmoji: "1F949", size: 120}
rosette: {description: a prize rosette, words: [rosette, badge], also: [prize], openmoji: "1F3F5", size: 100}
chequered_flag: {description: a chequered flag, words: [chequered flag, checkered flag], also: [flag], openmoji: "1F3C1", size: 200}
golf_hole: {description: a golf hole with a flag, words: [golf hole, golf course], also: [flag], openmoji: "26F3", size: 260}
judo_suit: {description: a grey suit with a dark belt, words: [judo suit, karate suit], also: [clothes], openmoji: "1F94B", size: 200}
hiking_boot: {description: a walking boot, words: [hiking boot, walking boot], also: [boot], openmoji: "1F97E", size: 120}
juice_box: {description: a carton of juice with a straw, words: [carton, juice box], also: [drink], openmoji: "1F9C3", size: 110}
bathroom_scales: {description: bathroom scales, words: [bathroom scales], also: [scales], openmoji: "E32B", size: 120}
