alien:
  description: a friendly green alien with three eyes
  words: [alien, Martian]
  also: [creature, monster]
  surface: 0.17
  setting: moonscape
ant:
  description: a small red-brown ant
  words: [ant, insect, bug]
  also: [animal, creature]
  surface: 0.2
  setting: garden
bear:
  description: a brown bear standing on its hind legs
  words: [bear, grizzly]
  also: [animal, creature, bear cub, cub]
  surface: 0.05
  setting: forest
bee:
  description: a round yellow bee with black stripes
  words: [bee, bumblebee, honeybee]
  also: [insect, bug, animal, creature, wasp]
  surface: 0.35
  lives: sky
  setting: garden
bird:
  description: a small blue bird
  words: [bird, bluebird, songbird]
  also: [pet, animal, creature]
  surface: 0.12
  setting: park
butterfly:
  description: a purple butterfly with spotted wings
  words: [butterfly, moth]
  also: [insect, bug, animal, creature, moth]
  surface: 0.17
  lives: sky
  setting: garden
camel:
  description: a sandy camel with two humps
  words: [camel]
  also: [animal, creature]
  surface: 0.38
  setting: desert
cat:
  description: a striped ginger cat
  words: [cat, kitten, kitty]
  also: [pet, animal, creature]
  surface: 0.16
  setting: garden
chicken:
  description: a white hen with a red comb
  words: [chicken, hen]
  also: [bird, animal, creature, chick]
  surface: 0.18
  setting: farm
cow:
  description: a black and white cow with a bell
  words: [cow, calf, cattle]
  also: [cattle, animal, creature, bull, ox, calf]
  surface: 0.33
  setting: farm
crab:
  description: a red crab with its claws up
  words: [crab]
  also: [animal, creature]
  surface: 0.33
  setting: beach
crocodile:
  description: a long green crocodile
  words: [crocodile, alligator]
  also: [reptile, animal, creature]
  surface: 0.33
  setting: jungle
deer:
  description: a spotted brown deer with antlers
  words: [deer, stag, fawn, reindeer]
  also: [animal, creature, reindeer]
  surface: 0.51
  setting: forest
dinosaur:
  description: a green dinosaur with orange spikes
  words: [dinosaur, dino, tyrannosaurus]
  also: [reptile, monster, animal, creature]
  surface: 0.57
  setting: jungle
dog:
  description: a white dog with brown patches and floppy ears
  words: [dog, puppy, pup, doggy, pet, animal]
  also: [creature]
  surface: 0.04
  setting: park
dolphin:
  description: a leaping blue dolphin
  words: [dolphin, porpoise]
  also: [animal, creature]
  surface: 0.32
  lives: water
  setting: underwater
donkey:
  description: a grey donkey with long ears
  words: [donkey, mule]
  also: [animal, creature]
  surface: 0.52
  setting: farm
dragon:
  description: a red dragon with wings and horns
  words: [dragon]
  also: [monster, beast, animal, creature]
  surface: 0.54
  setting: castle
duck_bird:
  description: a white duck with an orange bill
  words: [duck]
  also: [bird, animal, creature, duckling]
  surface: 0.09
  setting: lake
eagle:
  description: a brown eagle with a white head and open wings
  words: [eagle]
  also: [bird, animal, creature, hawk]
  surface: 0.02
  setting: forest
elephant:
  description: a grey elephant with its trunk raised
  words: [elephant]
  also: [animal, creature]
  surface: 0.27
  setting: zoo
fish:
  description: a round orange fish
  words: [fish, goldfish, cod, trout, tuna]
  also: [pet, animal, creature]
  surface: 0.2
  lives: water
  setting: underwater
fox:
  description: an orange fox with a bushy tail
  words: [fox]
  also: [cub, animal, creature]
  surface: 0.49
  setting: forest
frog:
  description: a sitting green frog
  words: [frog, toad]
  also: [animal, creature]
  surface: 0.14
  setting: lake
ghost:
  description: a friendly white ghost
  words: [ghost, phantom]
  also: [spirit, monster, creature]
  surface: 0.03
  setting: castle
giraffe:
  description: a tall yellow giraffe with brown spots
  words: [giraffe]
  also: [animal, creature]
  surface: 0.54
  setting: zoo
goat:
  description: a cream goat with horns and a beard
  words: [goat]
  also: [animal, creature]
  surface: 0.51
  setting: farm
goose:
  description: a grey goose with a long neck
  words: [goose]
  also: [bird, animal, creature, gosling]
  surface: 0.03
  setting: farm
gorilla:
  description: a big grey gorilla
  words: [gorilla, ape]
  also: [monkey, animal, creature]
  surface: 0.04
  setting: jungle
hamster:
  description: a golden hamster with round cheeks
  words: [hamster]
  also: [pet, animal, creature, guinea pig, gerbil]
  surface: 0.11
  setting: bedroom
hedgehog:
  description: a prickly brown hedgehog
  words: [hedgehog]
  also: [animal, creature]
  surface: 0.22
  setting: garden
hippo:
  description: a round grey hippo
  words: [hippo, hippopotamus]
  also: [animal, creature]
  surface: 0.29
  setting: zoo
horse:
  description: a brown horse with a dark mane
  words: [horse, pony, mare, stallion]
  also: [animal, creature, foal]
  surface: 0.44
  setting: farm
kangaroo:
  description: a brown kangaroo with a baby in its pouch
  words: [kangaroo, wallaby]
  also: [animal, creature]
  surface: 0.16
  setting: desert
lion:
  description: a golden lion with a big mane
  words: [lion]
  also: [cub, beast, animal, creature, lion cub]
  surface: 0.44
  setting: zoo
monkey:
  description: a brown monkey with a curly tail
  words: [monkey]
  also: [ape, animal, creature, chimpanzee, chimp]
  surface: 0.07
  setting: jungle
monster:
  description: a furry blue monster with horns
  words: [monster, creature, beast]
  surface: 0.17
  setting: castle
mouse:
  description: a plump grey mouse with big ears
  words: [mouse]
  also: [pet, animal, creature, rat]
  surface: 0.22
  setting: garden
octopus:
  description: a big purple octopus
  words: [octopus, sea monster]
  also: [monster, animal, creature, squid]
  surface: 0.03
  setting: underwater
owl:
  description: a brown owl with big eyes
  words: [owl]
  also: [bird, animal, creature]
  surface: 0.11
  setting: forest
panda:
  description: a black and white panda
  words: [panda]
  also: [bear, animal, creature]
  surface: 0.05
  setting: zoo
parrot:
  description: a green parrot with a red crest
  words: [parrot]
  also: [bird, pet, animal, creature]
  surface: 0.19
  setting: jungle
penguin:
  description: a plump penguin with orange feet
  words: [penguin]
  also: [bird, animal, creature]
  surface: 0.04
  setting: snow
pig:
  description: a round pink pig with a curly tail
  words: [pig, piglet, hog]
  also: [animal, creature]
  surface: 0.21
  setting: farm
rabbit:
  description: a pale grey rabbit with long ears
  words: [rabbit, bunny, hare]
  also: [pet, animal, creature]
  surface: 0.34
  setting: garden
robot:
  description: a silver robot with a screen for a face
  words: [robot, android]
  also: [machine, toy]
  surface: 0.13
  setting: space
rooster:
  description: a brown rooster with a blue and green tail
  words: [rooster, cockerel]
  also: [chicken, bird, animal, creature]
  surface: 0.19
  setting: farm
shark:
  description: a grey shark with a tall fin
  words: [shark]
  also: [fish, animal, creature]
  surface: 0.36
  lives: water
  setting: underwater
sheep:
  description: a woolly white sheep
  words: [sheep, lamb, ewe]
  also: [animal, creature, ram]
  surface: 0.21
  setting: farm
snail:
  description: a snail with an orange shell
  words: [snail]
  also: [animal, creature]
  surface: 0.19
  setting: garden
snake:
  description: a coiled green snake with yellow spots
  words: [snake, serpent, python]
  also: [reptile, pet, animal, creature]
  surface: 0.04
  setting: jungle
snowman:
  description: a snowman with a carrot nose and a red scarf
  words: [snowman]
  surface: 0.03
  setting: snow
spider:
  description: a round purple spider
  words: [spider, tarantula]
  also: [bug, insect, animal, creature]
  surface: 0.06
  setting: garden
squirrel:
  description: a red squirrel with an acorn
  words: [squirrel]
  also: [animal, creature]
  surface: 0.17
  setting: park
teddy_bear:
  description: a teddy bear with a red bow
  words: [teddy bear, teddy]
  also: [bear, toy]
  surface: 0.08
  setting: bedroom
tiger:
  description: an orange tiger with black stripes
  words: [tiger]
  also: [cub, beast, animal, creature, tiger cub]
  surface: 0.38
  setting: jungle
turkey:
  description: a brown turkey with its tail fanned
  words: [turkey]
  also: [bird, animal, creature]
  surface: 0.1
  setting: farm
turtle:
  description: a green turtle
  words: [turtle, tortoise, sea turtle]
  also: [reptile, pet, animal, creature]
  surface: 0.09
  setting: beach
unicorn:
  description: a white unicorn with a golden horn
  words: [unicorn]
  also: [horse, pony, animal, creature]
  surface: 0.5
  setting: forest
whale:
  description: a big blue whale with a spout
  words: [whale]
  also: [animal, creature]
  surface: 0.29
  lives: water
  setting: underwater
wolf:
  description: a grey wolf
  words: [wolf]
  also: [cub, beast, animal, creature]
  surface: 0.45
  setting: forest
zebra:
  description: a white zebra with black stripes
  words: [zebra]
  also: [animal, creature]
  surface: 0.46
  setting: zoo
