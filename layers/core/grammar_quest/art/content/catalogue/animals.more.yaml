flea:
  description: a brown flea with long back legs
  words: [flea]
  also: [insect, bug, animal]
robin:
  description: a robin with a red breast
  words: [robin]
  also: [bird, animal]
  setting: garden
mermaid:
  description: a red-haired mermaid with a green tail
  words: [mermaid]
  also: [creature]
  pronoun: she
  lives: water
  setting: underwater
skeleton:
  description: a friendly skeleton
  words: [skeleton]
  also: [monster, creature]
  setting: castle
chimpanzee:
  description: a dark chimpanzee with big ears
  words: [chimpanzee, chimp]
  also: [ape, monkey, animal]
  setting: jungle
wasp:
  description: a thin wasp with a narrow waist
  words: [wasp]
  also: [insect, bug, animal]
  lives: sky
  setting: garden
starfish:
  description: an orange starfish
  words: [starfish]
  also: [animal]
  setting: beach
seagull:
  description: a white seagull with grey wings
  words: [seagull, gull]
  also: [bird, animal]
  setting: beach
duckling:
  description: a small yellow duckling
  words: [duckling]
  also: [duck, bird, animal]
  setting: lake
tadpole:
  description: a green tadpole
  words: [tadpole]
  also: [animal, creature]
  lives: water
  setting: lake
