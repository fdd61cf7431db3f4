# Kinds of thing. `knowledge.py` explains each list. Model-written.

gear: >-
  sword, longsword, greatsword, sabre, rapier, cutlass, katana, dagger, axe, hatchet, bow, crossbow, arrow, sling,
  slingshot, spear, lance, harpoon, mace, club, hammer, sledgehammer, shield, armour, armor, helmet, wand, staff,
  spellbook, scroll, potion, elixir, antidote, poison, amulet, talisman, ring, carpet, key, keycard, lockpick, crowbar,
  rope, hook, lasso, chain, net, wire, lantern, torch, lamp, flashlight, match, lighter, flint, shovel, pickaxe, pliers,
  wrench, spanner, chisel, tool, tape, lute, harp, lyre, horn, boat, raft, ladder, spyglass, compass, army, servant, gun,
  pistol, musket, rifle, cannon, catapult, magnet, hairpin, needle, diamond, ruby, jewel, gem, treasure, wine, beer,
  honey, card, charger, leash, lead, treat, toy, skateboard, drone, umbrella, glasses, watch, necklace, parachute
kinds:
  - sword, longsword, shortsword, sabre, rapier, cutlass, blade, weapon
  - axe, hatchet, battleaxe
  - bow, longbow, shortbow, arrow, quiver
  - lantern, torch, lamp, flashlight
  - coin, money, gold, silver, purse, wallet, cash, penny, pound
  - phone, mobile, smartphone, telephone, camera
assumed: >-
  bag, backpack, rucksack, pack, sack, pocket, belt, cloak, clothes, cloth, sleeve, handkerchief, tissue, knife, food,
  meal, snack, present, gift, light, spell, stone, rock, pebble, stick, branch, twig, leaf, grass, mud, sand, dust,
  snow, ice, water, wood, log, fire, wall, floor, ground, door, window, handle, button, hole, seat, chair, table, roof,
  stairs, step, road, path, way, house, home, star, sun, moon, cloud, sign, shadow, loop, knot, note, song, music,
  picture, photo, message, number, question, answer, story, secret, time, piece, crumb, drink, trick, idea, name, smile
body: >-
  hand, arm, leg, foot, feet, finger, thumb, toe, nail, fist, knee, elbow, shoulder, back, head, hair, face, eye, ear, nose,
  mouth, lip, tooth, teeth, tongue, neck, heart, brain, skin, body, chest, stomach, palm, voice, breath, bone, muscle
limbs: wing, tail, gill, claw, fin, horn, tentacle, arm, head, leg, neck, feather, root
sky: >-
  sun, moon, star, planet, mars, jupiter, saturn, venus, galaxy, universe, space, rainbow, comet, cloud, sky, lightning,
  moonbeam, sunbeam, moonlight, gravity, earth, world, horizon, wind, storm, night, darkness, shadow, rain, weather
huge: >-
  mountain, hill, volcano, island, continent, ocean, sea, lake, river, pond, forest, wood, desert, valley, cliff, peak,
  castle, tower, house, palace, temple, church, tavern, inn, building, village, town, city, kingdom, barn, mill,
  library, lighthouse, bakery, shop, cafe, café, supermarket, school, station, bridge, ship, cave, tunnel, pit, well,
  fountain, road, street, park, square, platform, tree, oak, elephant, whale, horse, troll, giant, bus, train, car,
  van, lorry, truck, boulder, staircase, kitchen, flat, hall, market
waters: ocean, sea, lake, river, pond, water, wave, air, ceiling, lava
solids: wall, rock, stone, mountain, ground, floor, ceiling, earth, glass, mirror
tiny: keyhole, bottle, teacup, cup, needle, pocket, lantern, phone, purse, letterbox, teapot, wallet, screen, tap
inedible: sword, iron, steel, key, rope, lantern, door, gate, bell, ladder, phone, rock, stone, bench, umbrella, stairs
wonders: >-
  mind, thought, telepathy, telekinesis, superpower, super strength, super speed, laser eye, x ray vision, portal, wormhole,
  fireball, thunderbolt, lightning bolt, earthquake, tornado, hurricane, tsunami, meteor, clone, force field
magic: magic, spell, sorcery, curse, hex, incantation, enchantment, power
casters: >-
  wizard, witch, mage, magician, sorcerer, sorceress, warlock, druid, cleric, shaman, necromancer, enchanter, enchantress,
  archmage, bard, paladin, priest, priestess, fairy, genie, magic, magical, spell, superhero, god, goddess, wand, spellbook
fliers: >-
  wing, winged, fly, flight, levitate, bird, fairy, angel, ghost, broom, carpet, jetpack, pilot, pegasus, griffin,
  balloon, plane, helicopter, spaceship, space station, gravity
harmless: >-
  child, kid, boy, girl, baby, orphan, beggar, villager, farmer, baker, merchant, shopkeeper, innkeeper, monk, nun, widow,
  prisoner, friend, neighbour, grandma, puppy, kitten, cat, dog, goat, lamb, horse, fox, owl, bird, duck, parrot, village
honest: honest, honourable, honorable, lawful, truthful, trustworthy, virtuous, paladin
kind: kind, gentle, good, caring, merciful, peaceful, pacifist, healer, paladin, protector, honourable, honorable, noble
