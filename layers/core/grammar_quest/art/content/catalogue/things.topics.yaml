mercury:
  description: the small grey planet Mercury
  words: [Mercury]
  also: [planet]
  lives: sky
  setting: space
venus:
  description: the cloudy yellow planet Venus
  words: [Venus]
  also: [planet]
  lives: sky
  setting: space
jupiter:
  description: the striped planet Jupiter, with its red spot
  words: [Jupiter]
  also: [planet]
  lives: sky
  setting: space
uranus:
  description: the pale blue planet Uranus, with an upright ring
  words: [Uranus]
  also: [planet]
  lives: sky
  setting: space
neptune:
  description: the deep blue planet Neptune
  words: [Neptune]
  also: [planet]
  lives: sky
  setting: space
fossil:
  description: a spiral fossil in a stone
  words: [fossil, ammonite]
  also: [stone, rock]
  setting: museum
dinosaur_skeleton:
  description: the skeleton of a dinosaur, on a stand
  words: [dinosaur skeleton, dinosaur bone]
  also: [skeleton, dinosaur, fossil]
  setting: museum
finish_line:
  description: a chequered banner over a finishing tape
  words: [finish line, finishing line, starting line, start line]
  also: [line, finish]
  surface: 0.97
  setting: running_track
podium:
  description: a winners' podium with three steps
  words: [podium]
  also: [platform]
  surface: 0.02
  setting: running_track
recycling_bin:
  description: a blue recycling bin
  words: [recycling bin, recycling box, bottle bank, recycling]
  also: [bin]
iceberg:
  description: a white iceberg
  words: [iceberg, ice floe]
  also: [ice]
  setting: polar_sea
waterfall:
  description: a waterfall between rocks
  words: [waterfall]
  also: [water]
  setting: jungle
beehive:
  description: a straw beehive
  words: [beehive, hive]
  also: [nest]
  setting: garden
acorn:
  description: an acorn
  words: [acorn]
  also: [nut, seed]
  setting: forest
cocoon:
  description: a cocoon that hangs from a twig
  words: [cocoon, chrysalis, pupa]
  setting: garden
frogspawn:
  description: a clump of frogspawn
  words: [frogspawn, spawn]
  also: [egg]
  setting: lake
seaweed:
  description: green seaweed
  words: [seaweed, kelp, algae]
  also: [plant]
  setting: beach
rangoli:
  description: a round pattern of coloured petals
  words: [rangoli, mosaic, mandala, pattern]
  also: [decoration]
  lives: ground
longship:
  description: a wooden ship with a striped sail and shields
  words: [longship, longboat, Viking ship, galley]
  also: [ship, boat]
  surface: 0.8
  setting: harbour
clock_tower:
  description: a tall clock tower
  words: [clock tower, Big Ben]
  also: [tower, building]
  setting: skyline
sphinx:
  description: a stone sphinx
  words: [sphinx]
  also: [statue, monument]
  setting: nile
easter_egg:
  description: a painted egg
  words: [Easter egg, chocolate egg]
  also: [egg]
  edible: true
  setting: garden
raft:
  description: a raft of logs
  words: [raft]
  also: [boat]
  surface: 0.3
  setting: lake
smoke:
  description: a puff of grey smoke
  words: [smoke, fumes, pollution, ash]
  also: [cloud]
  lives: sky
  uncountable: true
lab_flask:
  description: a flask of green liquid
  words: [conical flask]
  also: [flask, liquid]
  setting: laboratory
