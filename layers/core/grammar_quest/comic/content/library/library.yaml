office: {description: a cosy office with a bookcase and a window, words: [office, room], floor: 93}
detective: {description: a detective with a moustache and a checked hat, words: [detective, man, inspector], pronoun: he}
desk: {description: a wooden desk with drawers, words: [desk, table]}
teacup: {description: a teacup of hot tea on a saucer, words: [teacup, cup, tea, mug]}
door: {description: a green front door, words: [door, doorway]}
