apron:
  description: a red apron with a pocket
  words: [apron]
  also: [clothes]
  worn: body
boots:
  description: a pair of yellow boots
  words: [boots, boot, wellingtons, wellies]
  also: [clothes, shoes, shoe]
  pronoun: they
  worn: feet
cap:
  description: a red baseball cap
  words: [cap, baseball cap]
  also: [hat, clothes]
  worn: head
cape:
  description: a red cape
  words: [cape, cloak]
  also: [clothes]
  worn: back
clothes:
  description: a pile of clothes
  words: [clothes, clothing, laundry, washing, pile of clothes, outfit]
  also: [costume]
  pronoun: they
  surface: 0.11
  setting: bedroom
coat:
  description: a long yellow coat
  words: [coat, raincoat, overcoat]
  also: [clothes]
  worn: body
dress:
  description: a pink spotted dress
  words: [dress, gown, frock]
  also: [clothes]
  worn: body
glasses:
  description: a pair of round glasses
  words: [glasses, spectacles, eyeglasses]
  also: [goggles]
  pronoun: they
  worn: eyes
gloves:
  description: a pair of blue gloves
  words: [gloves, glove, mittens, mitten]
  also: [clothes]
  pronoun: they
  worn: hands
hat:
  description: a brown hat with a red band
  words: [hat]
  also: [clothes, cowboy hat]
  worn: head
helmet:
  description: a blue helmet
  words: [helmet, crash helmet]
  also: [hat, hard hat]
  worn: head
jacket:
  description: a red jacket with a zip
  words: [jacket, anorak, blazer]
  also: [clothes, coat]
  worn: body
jeans:
  description: a pair of blue jeans
  words: [jeans]
  also: [clothes, trousers, pants]
  pronoun: they
  worn: legs
jumper:
  description: an orange woolly jumper
  words: [jumper, sweater, pullover, sweatshirt]
  also: [clothes, top, hoodie, cardigan]
  worn: body
mask:
  description: a purple eye mask
  words: [mask, disguise]
  worn: eyes
necklace:
  description: a gold necklace with a jewel
  words: [necklace, jewellery, jewelry, pendant]
  worn: neck
pyjamas:
  description: striped blue pyjamas
  words: [pyjamas, pajamas]
  also: [clothes]
  pronoun: they
  worn: body
  setting: bedroom
ring:
  description: a gold ring with a diamond
  words: [ring, diamond ring, wedding ring]
  also: [jewellery, jewelry]
  worn: hands
scarf:
  description: a red striped scarf
  words: [scarf]
  also: [clothes]
  worn: neck
shirt:
  description: a light blue shirt with a collar
  words: [shirt, blouse]
  also: [clothes, top]
  worn: body
shoes:
  description: a pair of red shoes
  words: [shoes, shoe, trainers, trainer, sneakers, sneaker]
  also: [clothes, slippers, slipper]
  pronoun: they
  worn: feet
shorts:
  description: a pair of teal shorts
  words: [shorts, swimming trunks]
  also: [clothes]
  pronoun: they
  worn: legs
skirt:
  description: a purple pleated skirt
  words: [skirt]
  also: [clothes]
  worn: legs
socks:
  description: a pair of striped socks
  words: [socks, sock, stocking]
  also: [clothes]
  pronoun: they
  worn: feet
suit:
  description: a dark blue suit with a tie
  words: [suit, tuxedo]
  also: [clothes]
  worn: body
sun_hat:
  description: a straw sun hat with a pink ribbon
  words: [sun hat, sunhat, straw hat]
  also: [hat, clothes]
  worn: head
  setting: beach
sunglasses:
  description: a pair of sunglasses
  words: [sunglasses, dark glasses]
  also: [glasses]
  pronoun: they
  worn: eyes
  setting: beach
t-shirt:
  description: a green T-shirt
  words: [t-shirt, tee, tee shirt, tshirt]
  also: [clothes, shirt, top]
  worn: body
tie:
  description: a red striped tie
  words: [tie, necktie]
  also: [clothes]
  worn: neck
top_hat:
  description: a black top hat
  words: [top hat]
  also: [hat, clothes]
  worn: head
trousers:
  description: a pair of brown trousers
  words: [trousers, pants]
  also: [clothes, leggings]
  pronoun: they
  worn: legs
uniform:
  description: a blue uniform with a badge and gold buttons
  words: [uniform, school uniform]
  also: [clothes]
  worn: body
watch:
  description: a wristwatch with a blue strap
  words: [watch, wristwatch]
  also: [clock]
  worn: hands
woolly_hat:
  description: a teal woolly hat with a bobble
  words: [woolly hat, beanie, bobble hat, winter hat, wool hat]
  also: [hat, cap, clothes]
  worn: head
  setting: snow
bracelet:
  description: a bracelet of coloured beads
  words: [bracelet]
  also: [jewellery, jewelry]
  setting: bedroom
slippers:
  description: a pair of fluffy slippers
  words: [slippers, slipper]
  also: [shoes, shoe, clothes]
  pronoun: they
  worn: feet
  setting: bedroom
cowboy_hat:
  description: a cowboy hat with a curled brim
  words: [cowboy hat]
  also: [hat, clothes]
  worn: head
  setting: farm
