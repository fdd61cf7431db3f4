# The words that exercises share. Each can be drawn, and told from the others in a picture. Model-written.

male: [boy, king, clown, cowboy, farmer, chef, wizard]
female: [girl, queen, princess, witch, pirate, doctor]
person: male female
# For a near miss. "The boy" would not do, since any man may be called that.
stranger: [astronaut, knight, robot, firefighter]

small_animal: [cat, dog, rabbit, frog, mouse, duck, monkey, penguin, chicken, fox, owl, turtle]
big_animal: [elephant, horse, cow, lion, bear, tiger, giraffe, crocodile, dinosaur, pig, zebra]
animal: small_animal big_animal
# Tall enough that a rider doesn't hide the face.
mount: [horse, elephant, camel, dinosaur, cow, zebra]

food: [apple, banana, cake, pizza, sandwich, carrot, ice cream, burger]
# It fits in one hand.
thing: [ball, book, umbrella, guitar, key, kite, camera, balloon, flower, drum]
# These take any colour well.
colourful: [ball, book, umbrella, balloon, bag, kite]
vehicle: [car, bus, bike, boat, tractor]
furniture: [table, chair, bed, sofa]
# One can be under it as well as on it.
high_furniture: [table, chair, desk, bench]
container: [box, basket, bath, boat]

place:
  - {word: kitchen, at: in the kitchen}
  - {word: bedroom, at: in the bedroom}
  - {word: classroom, at: in the classroom}
  - {word: park, at: in the park}
  - {word: forest, at: in the forest}
  - {word: library, at: in the library}
  - {word: beach, at: on the beach}
  - {word: farm, at: on the farm}

colour: [red, blue, green, yellow, pink, purple]
number: [two, three, four, five]
mood: [happy, sad, angry, scared]

# Verb phrases. `solo` needs nothing else, and a `deed` has an object.
solo: [sleep, dance, sing, run, jump, swim, cry]
deed:
  - eat an apple
  - eat a banana
  - eat a pizza
  - eat a cake
  - eat an ice cream
  - read a book
  - read a newspaper
  - ride a bike
  - ride a horse
  - ride an elephant
  - play the guitar
  - play the piano
  - kick a ball
  - fly a kite
  - drive a car
  - climb a tree
  - wash a car
  - paint a picture
doing: solo deed

# A verb with the objects that fit it: `slots: {verb: action, object: verb.objects}`.
action:
  - {word: eat, objects: food}
  - {word: ride, objects: mount}
  - {word: wash, objects: [car, bus, elephant, horse, cow, pig, dinosaur]}
  - {word: chase, objects: small_animal}
  - {word: kick, objects: [ball, box]}
  - {word: read, objects: [book, newspaper]}

time:
  - {word: two o'clock, clock: "2:00"}
  - {word: three o'clock, clock: "3:00"}
  - {word: four o'clock, clock: "4:00"}
  - {word: five o'clock, clock: "5:00"}
  - {word: seven o'clock, clock: "7:00"}
  - {word: eight o'clock, clock: "8:00"}
  - {word: nine o'clock, clock: "9:00"}
  - {word: ten o'clock, clock: "10:00"}
