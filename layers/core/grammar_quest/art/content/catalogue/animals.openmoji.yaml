# Drawn by OpenMoji (https://openmoji.org), under CC BY-SA 4.0. Only what is listed here is ever shown.
orangutan: {description: an orange orangutan, words: [orangutan], also: [ape, monkey, animal], openmoji: "1F9A7", size: 280, setting: jungle}
guide_dog: {description: a guide dog in a harness, words: [guide dog], also: [dog, animal], openmoji: "1F9AE", size: 240, faces_left: true}
poodle: {description: a grey poodle, words: [poodle], also: [dog, pet, animal], openmoji: "1F429", size: 210, faces_left: true}
raccoon: {description: a raccoon with a striped tail, words: [raccoon], also: [animal], openmoji: "1F99D", size: 190, setting: forest}
leopard: {description: a spotted leopard, words: [leopard, jaguar], also: [animal, cheetah], openmoji: "1F406", size: 360, faces_left: true, surface: 0.1, setting: jungle}
bison: {description: a brown bison, words: [bison], also: [animal], openmoji: "1F9AC", size: 420, surface: 0.1}
buffalo: {description: a dark water buffalo, words: [buffalo, water buffalo], also: [animal], openmoji: "1F403", size: 400, faces_left: true, surface: 0.22}
boar: {description: a wild boar, words: [boar, wild boar], also: [pig, animal], openmoji: "1F417", size: 280, faces_left: true, surface: 0.05, setting: forest}
llama: {description: a brown llama, words: [llama, alpaca], also: [animal], openmoji: "1F999", size: 380, faces_left: true, surface: 0.4}
mammoth: {description: a woolly mammoth, words: [mammoth, woolly mammoth], also: [animal], openmoji: "1F9A3", size: 540, faces_left: true, surface: 0.08}
rhino: {description: a grey rhinoceros, words: [rhino, rhinoceros], also: [animal], openmoji: "1F98F", size: 450, faces_left: true, surface: 0.08}
chipmunk: {description: a brown chipmunk, words: [chipmunk], also: [animal], openmoji: "1F43F", size: 150, faces_left: true, setting: forest}
beaver: {description: a beaver with a flat tail, words: [beaver], also: [animal], openmoji: "1F9AB", size: 200, faces_left: true}
polar_bear: {description: a polar bear, words: [polar bear], also: [bear, animal], openmoji: "1F43B-200D-2744-FE0F", size: 430, surface: 0.08}
koala: {description: a grey koala, words: [koala, koala bear], also: [animal], openmoji: "1F428", size: 190, faces_left: true}
sloth: {description: a sloth on a branch, words: [sloth], also: [animal], openmoji: "1F9A5", size: 240, setting: jungle}
otter: {description: an otter on its back, words: [otter], also: [animal], openmoji: "1F9A6", size: 200, faces_left: true}
skunk: {description: a black and white skunk, words: [skunk], also: [animal], openmoji: "1F9A8", size: 190, faces_left: true, setting: forest}
badger: {description: a badger, words: [badger], also: [animal], openmoji: "1F9A1", size: 210, faces_left: true, setting: forest}
sparrow: {description: a small brown bird, words: [sparrow], also: [bird, animal], openmoji: "1F426", size: 130}
crow: {description: a black crow, words: [crow, raven, blackbird], also: [bird, animal], openmoji: "1F426-200D-2B1B", size: 160}
dove: {description: a white dove in flight, words: [dove], also: [bird, animal], openmoji: "1F54A", size: 150, faces_left: true, lives: sky}
pigeon: {description: a grey pigeon in flight, words: [pigeon], also: [bird, animal], openmoji: "E009", size: 150, faces_left: true, lives: sky}
mallard: {description: a wild duck with a green head, words: [mallard], also: [duck, bird, animal], openmoji: "1F986", size: 170, faces_left: true}
swan: {description: a white swan, words: [swan], also: [bird, animal], openmoji: "1F9A2", size: 240, faces_left: true}
dodo: {description: a dodo, words: [dodo], also: [bird, animal], openmoji: "1F9A4", size: 230, faces_left: true}
flamingo: {description: a pink flamingo, words: [flamingo], also: [bird, animal], openmoji: "1F9A9", size: 330, faces_left: true}
peacock: {description: a peacock with its tail spread, words: [peacock], also: [bird, animal], openmoji: "1F99A", size: 290}
macaw: {description: a blue and yellow macaw, words: [macaw], also: [parrot, bird, animal], openmoji: "E010", size: 220, faces_left: true}
phoenix: {description: a fiery phoenix, words: [phoenix], also: [bird, animal], openmoji: "1F426-200D-1F525", size: 300, lives: sky}
lizard: {description: a green lizard, words: [lizard, gecko, iguana], also: [animal], openmoji: "1F98E", size: 210, faces_left: true}
diplodocus: {description: a dinosaur with a long neck, words: [diplodocus, brontosaurus], also: [dinosaur, animal], openmoji: "1F995", size: 560, surface: 0.5}
orca: {description: a black and white orca, words: [orca, killer whale], also: [whale, animal], openmoji: "1FACD", size: 440, faces_left: true, lives: water}
narwhal: {description: a narwhal with a long tusk, words: [narwhal], also: [whale, animal], openmoji: "E006", size: 440, faces_left: true, lives: water}
beluga: {description: a pale beluga, words: [beluga], also: [whale, animal], openmoji: "E007", size: 400, faces_left: true, lives: water}
seal: {description: a grey seal, words: [seal, sea lion], also: [animal], openmoji: "1F9AD", size: 260, faces_left: true}
angelfish: {description: a striped tropical fish, words: [angelfish, tropical fish], also: [fish, animal], openmoji: "1F420", size: 140, faces_left: true, lives: water}
pufferfish: {description: a spiky pufferfish, words: [pufferfish, blowfish], also: [fish, animal], openmoji: "1F421", size: 140, faces_left: true, lives: water}
jellyfish: {description: a purple jellyfish, words: [jellyfish], also: [animal], openmoji: "1FABC", size: 180, lives: water}
lobster: {description: a red lobster, words: [lobster, crayfish], also: [seafood, animal], openmoji: "1F99E", size: 180}
prawn: {description: a red prawn, words: [prawn, shrimp, seafood], also: [animal], openmoji: "1F990", size: 100}
caterpillar: {description: a green caterpillar, words: [caterpillar], also: [insect, bug, animal], openmoji: "1F41B", size: 120}
beetle: {description: a green beetle, words: [beetle], also: [animal], openmoji: "1FAB2", size: 95}
ladybird: {description: a ladybird, words: [ladybird, ladybug], also: [insect, bug, beetle, animal], openmoji: "1F41E", size: 80}
grasshopper: {description: a green grasshopper, words: [grasshopper, cricket, locust], also: [insect, bug, animal], openmoji: "1F997", size: 120, faces_left: true}
cockroach: {description: a cockroach, words: [cockroach], also: [insect, bug, animal], openmoji: "1FAB3", size: 100}
scorpion: {description: a red scorpion, words: [scorpion], also: [animal], openmoji: "1F982", size: 130, setting: desert}
mosquito: {description: a mosquito, words: [mosquito, gnat], also: [insect, animal], openmoji: "1F99F", size: 90, lives: sky}
fly: {description: a fly, words: [fly, housefly], also: [insect, animal], openmoji: "1FAB0", size: 80, lives: sky}
worm: {description: a pink worm, words: [worm, earthworm], also: [animal], openmoji: "1FAB1", size: 110}
germ: {description: a round red germ, words: [germ, virus, microbe], openmoji: "1F9A0", size: 100}
bacterium: {description: a blue bacterium, words: [bacterium], also: [germ], openmoji: "E011", size: 110}
rat: {description: a grey rat with a long tail, words: [rat], also: [animal], openmoji: "1F400", size: 150, faces_left: true, setting: street}
squid: {description: an orange squid, words: [squid], also: [animal], openmoji: "1F991", size: 260, lives: water, setting: underwater}
chick: {description: a yellow chick, words: [chick], also: [bird, chicken, animal], openmoji: "1F425", size: 90, setting: farm}
bull: {description: a brown bull, words: [bull, ox], also: [cow, cattle, animal], openmoji: "1F402", size: 430, faces_left: true, surface: 0.15, setting: farm}
ram: {description: a ram with curled horns, words: [ram], also: [sheep, animal], openmoji: "1F40F", size: 270, faces_left: true, surface: 0.3, setting: farm}
