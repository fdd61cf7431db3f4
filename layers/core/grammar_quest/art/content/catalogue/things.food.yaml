banana:
  description: a banana
  words: [banana]
  also: [fruit, food]
  edible: true
bread:
  description: a loaf of bread
  words: [bread, loaf, loaf of bread]
  also: [food, toast]
  edible: true
  uncountable: true
  setting: kitchen
burger:
  description: a burger
  words: [burger, hamburger, cheeseburger, fast food]
  also: [food, sandwich]
  edible: true
  setting: restaurant
carrot:
  description: a carrot
  words: [carrot]
  also: [vegetable, food]
  edible: true
  setting: kitchen
cheese:
  description: a wedge of cheese
  words: [cheese]
  also: [food]
  edible: true
  uncountable: true
  setting: kitchen
chips:
  description: a carton of chips
  words: [chips, chip, fries, french fries]
  also: [food, snack]
  edible: true
  pronoun: they
  setting: restaurant
chocolate:
  description: a bar of chocolate
  words: [chocolate, chocolate bar, bar of chocolate]
  also: [food, sweets, snack]
  edible: true
  uncountable: true
coffee:
  description: a mug of hot coffee
  words: [coffee, cup of coffee, hot chocolate, cocoa]
  also: [drink, cup, mug]
  edible: true
  uncountable: true
  setting: kitchen
egg:
  description: an egg
  words: [egg]
  also: [food]
  edible: true
  setting: kitchen
fruit:
  description: a bowl of fruit
  words: [fruit, bowl of fruit, fruit bowl]
  also: [food, bowl]
  edible: true
  uncountable: true
  setting: kitchen
ice_cream:
  description: a strawberry ice cream in a cone
  words: [ice cream, ice-cream, ice cream cone]
  also: [food, dessert]
  edible: true
  setting: park
juice:
  description: a glass of orange juice with a straw
  words: [juice, orange juice, glass of juice, drink]
  also: [glass, lemonade]
  edible: true
  uncountable: true
  setting: kitchen
meal:
  description: a plate of egg, sausages and peas
  words: [food, meal, breakfast, lunch, dinner, supper, plate of food, main course]
  also: [plate, dish]
  edible: true
  setting: kitchen
meat:
  description: a joint of meat on the bone
  words: [meat]
  also: [food, ham, pork, steak, beef]
  edible: true
  uncountable: true
  setting: kitchen
milk:
  description: a bottle of milk
  words: [milk, bottle of milk]
  also: [drink, bottle, glass of milk]
  edible: true
  uncountable: true
  setting: kitchen
orange:
  description: an orange
  words: [orange, tangerine, mandarin]
  also: [fruit, food]
  edible: true
pasta:
  description: a plate of spaghetti
  words: [pasta, spaghetti]
  also: [food, meal, noodle]
  edible: true
  uncountable: true
  setting: restaurant
pie:
  description: a pie in a dish
  words: [pie, apple pie, tart]
  also: [food, dessert]
  edible: true
  setting: kitchen
pizza:
  description: a whole pizza
  words: [pizza]
  also: [food, meal]
  edible: true
  setting: restaurant
potato:
  description: a potato
  words: [potato]
  also: [vegetable, food]
  edible: true
  setting: kitchen
rice:
  description: a bowl of rice with chopsticks
  words: [rice, bowl of rice]
  also: [food, bowl]
  edible: true
  uncountable: true
  setting: kitchen
roast:
  description: a roast chicken on a dish
  words: [roast, roast chicken, roast turkey]
  also: [food, meat, meal, chicken, turkey, dinner]
  edible: true
  setting: kitchen
salad:
  description: a bowl of salad
  words: [salad]
  also: [food, vegetables, bowl, lettuce]
  edible: true
  setting: kitchen
sandwich:
  description: a cheese and tomato sandwich
  words: [sandwich]
  also: [food, snack, lunch]
  edible: true
sausage:
  description: a sausage
  words: [sausage]
  also: [food, meat, hot dog]
  edible: true
  setting: kitchen
slice_of_pizza:
  description: a slice of pizza
  words: [slice of pizza, piece of pizza, pizza slice]
  also: [pizza, slice, food]
  edible: true
  setting: restaurant
soup:
  description: a bowl of hot soup
  words: [soup, bowl of soup, stew]
  also: [food, meal, bowl]
  edible: true
  uncountable: true
  setting: kitchen
strawberry:
  description: a strawberry
  words: [strawberry, berry]
  also: [fruit, food]
  edible: true
sweets:
  description: three wrapped sweets
  words: [sweets, sweet, candy, toffee]
  also: [food, snack]
  edible: true
  pronoun: they
tomato:
  description: a tomato
  words: [tomato]
  also: [vegetable, fruit, food]
  edible: true
  setting: kitchen
vegetables:
  description: a crate of vegetables
  words: [vegetables, vegetable, veggies, greens]
  also: [food]
  edible: true
  pronoun: they
  setting: kitchen
cooked_fish:
  description: a grilled fish on a plate
  words: [grilled fish, fried fish]
  also: [food, fish]
  edible: true
  setting: restaurant
toast:
  description: a slice of toast with butter
  words: [toast, slice of toast]
  also: [bread, food, breakfast]
  edible: true
  uncountable: true
  setting: kitchen
ham:
  description: a ham with a slice cut from it
  words: [ham, pork]
  also: [meat, food]
  edible: true
  uncountable: true
  setting: kitchen
lemonade:
  description: a glass of lemonade with a slice of lemon
  words: [lemonade, glass of lemonade]
  also: [drink, glass]
  edible: true
  uncountable: true
  setting: kitchen
milkshake:
  description: a pink milkshake with a straw
  words: [milkshake, smoothie]
  also: [drink, glass]
  edible: true
  setting: restaurant
pumpkin:
  description: a big orange pumpkin
  words: [pumpkin]
  also: [vegetable, food]
  edible: true
  setting: farm
peach:
  description: a peach with a leaf
  words: [peach]
  also: [fruit, food]
  edible: true
plum:
  description: a purple plum
  words: [plum]
  also: [fruit, food]
  edible: true
lettuce:
  description: a green lettuce
  words: [lettuce]
  also: [vegetable, salad, food]
  edible: true
  setting: kitchen
glass_of_milk:
  description: a glass of milk
  words: [glass of milk]
  also: [milk, drink, glass]
  edible: true
  setting: kitchen
