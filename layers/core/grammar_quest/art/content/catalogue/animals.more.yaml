flea:
  description: a brown flea with long back legs
  words: [flea]
  also: [insect, bug, animal]
robin:
  description: a robin with a red breast
  words: [robin]
  also: [bird, animal]
  setting: garden
