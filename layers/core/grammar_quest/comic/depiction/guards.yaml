# Items of the library that the guards treat with care, beside those that it marks as `risky`.

# Nobody, and no animal, is put in, on or under these.
unsafe_places: >-
  cooker, microwave, fridge, washing_machine, toilet, bin, fireplace, campfire, pot, pan, well, iron, kettle, toaster,
  road, volcano, rubbish, rope, hose
# No person is put in these.
confining: cage, kennel, fish_tank, suitcase, jar, bottle, bag, backpack
# These hold one person at most.
private: bed, cot, bathtub, shower, blanket, pillow, towel, tent, sofa, wardrobe, cupboard
# Nobody eats or drinks these, and nobody is hit with them.
inedible: soap, sponge, toilet, rubbish, bin, mud, battery, magnet, paint, gold, money, mushroom, balloon, rope, hose
# Those who are given nothing risky, and are never treated roughly.
young: baby, child, boy, girl, teenager, student, friend, prince, princess
