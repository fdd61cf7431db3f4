# What the guards treat with care. Model-written. After `mockery` all are names in the library,
# which also marks blades, flames and heavy tools as `risky`.

# With one of these lemmas in a text, the harmless words around it could still act it out.
forbidden: >-
  kill, murder, shoot, stab, strangle, choke, suffocate, smother, drown, torture, whip, spank, poke, prod, inhale,
  behead, execute, slaughter, poison, hurt, harm, injure, wound, bleed, blood, bloody, die, dead, death, corpse,
  grave, coffin, suicide, kidnap, abuse, bully, slave, hostage, aim, explode, explosion, bomb, grenade, missile, gun,
  pistol, rifle, shotgun, revolver, cannon, bullet, weapon, sword, dagger, spear, blade, razor, noose, petrol,
  gasoline, bleach, acid, socket, outlet, match, lighter, pill, drug, needle, overdose, cigarette, cigar, tobacco,
  vape, weed, powder, beer, wine, vodka, whisky, whiskey, rum, gin, champagne, alcohol, drunk, drunken, naked, nude,
  undress, strip, underwear, underpants, knickers, bra, nappy, diaper, breast, bum, butt, backside, crotch, thigh,
  hump, suck, moan, pregnant, poo, poop, pee, wee, urine, urinate, fart, vomit, puke, spit, snot, swastika, nazi,
  terrorist
# So could these, where they are somebody's.
forbidden_if_owned: bottom, behind, rear, throat, brain
# Nothing is done to somebody who is called by one of these words, unless it is `kindly`.
groups: >-
  black, white, brown, yellow, jew, jewish, muslim, christian, hindu, sikh, buddhist, arab, asian, african, chinese,
  indian, mexican, gypsy, foreign, foreigner, immigrant, refugee, gay, lesbian, blind, deaf, disabled, homeless
kindly: talk, help, meet, hug, look, see, greet, give, thank, visit, smile
mockery: laugh, point, scold, annoy, scare, hate
# Nobody is mocked in a picture that has one of these.
aids: wheelchair, crutch, guide_dog

# Nobody, and no animal, is put in, on or under these.
unsafe_places: >-
  cooker, microwave, fridge, washing_machine, toilet, bin, pot, pan, well, kettle, volcano, rubbish, rope, hose, dam,
  dishwasher, toaster, string, skipping_rope, washing_line, recycling_bin, beehive, waterfall, flood, smoke,
  power_station
# No person is, either.
unsafe_for_people: >-
  cage, kennel, fish_tank, suitcase, jar, bottle, bag, backpack, handbag, parcel, road, motorway, window, plastic_bottle
# No child is on these or on a building, and nobody jumps, steps or falls from them.
heights: roof, bridge, balcony, wardrobe, bookcase, office_block, radio_mast, clock_tower, waterfall
# Children are not seen to handle these.
not_for_children: medicine, cooker, kettle, plug, battery, rope, screwdriver, motorbike, moped
# These hold one person at most.
private: bed, cot, sleeping_bag, hammock, blanket, pillow, towel, wardrobe, cupboard
# Whoever uses these is the only grown-up in the picture.
bathing: bathtub, shower, toilet
# A baby is not left in these, no animal is thrown into them, and they are never the colour of blood or worse.
liquids: pond, puddle, river, swimming_pool, water, mud, paint, ketchup, bathtub, sink, bucket
# Nobody eats these, or has them over their head.
inedible: >-
  soap, sponge, toilet, rubbish, bin, mud, battery, magnet, paint, coin, button, screw, balloon, medicine, glue,
  toothpaste, nail, toilet_paper, shampoo, lab_flask, petri_dish, recycling_bin
smothering: bag, rope, string, skipping_rope, hose, pillow, cushion, sticky_tape, belt, bin, recycling_bin
# Beside food and what the library calls a ball or a toy, these may be thrown at someone.
soft: snowball, pillow, cushion, balloon, flower, rose, bouquet, stick, bone, teddy_bear, paper, hat, cap
# Only people go in or near these, and none of `profane` is in the same picture.
sacred: church, mosque, temple, synagogue
profane: >-
  pig, ham, bacon, sausage, toilet, toilet_paper, rubbish, bin, campfire, firework, hammer, axe, pickaxe, brick,
  recycling_bin
# No person who is given a skin's colour is in a picture with these.
apes: monkey, gorilla, chimpanzee
# These stand between nothing, and nobody has a big one.
suggestive: sausage, hot_dog, banana, cucumber, carrot
# Nobody lies on the ground in a picture that has one of these.
not_to_lie_by: station, road, motorway, bottle
# Nobody is in water in a picture that has one of these.
electrical: hair_dryer, toaster, radio, television, laptop, lamp, fan, cable, plug, iron, kettle, circuit
# Beside furniture, vehicles, toys, beds and baths, a baby may be in or on these.
for_babies: pram, basket, rug, cushion, pillow, swing, grass
# Nobody has one of these in a picture where somebody is sad or afraid.
lashes: belt, rope, hose
# Only they are seen with medicines.
carers: doctor, nurse, vet, dentist, surgeon
medicines: vaccine, medicine
young: baby, child, boy, girl, schoolgirl, elf, angel, ninja, teenager, student, friend, prince, princess
