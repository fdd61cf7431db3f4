# What the judge knows of words. `knowledge.py` explains each field. Model-written.
#
# A doing is an action of `depiction/actions.yaml`, a mood, or a state such as `open`. Other words are lemmas.

paraphrases:
  - go, walk, come, cross
  - go, fly, ride, drive, sail
  - go, run
  - chase, follow, run
  - sleep, asleep, lie, rest
  - look, examine, search, read
  - find, see, meet
  - talk, ask
  - greet, meet
  - shout, scream
  - eat, bite, taste
  - make, build
  - make, cook, bake
  - dig, make
  - take, steal, rob, pick
  - get, take, have, win
  - give, serve
  - hold, carry, lift
  - bathe, wash
  - wash, clean
  - draw, paint

alike:
  - go, walk, come, visit, cross, pass, march, sneak, enter, leave, explore
  - go, chase
  - run, escape
  - steal, escape
  - see, look, point, show
  - fly, float, rise, land, ride, drive, sail
  - ride, sit, stand, surf
  - swim, dive, float, splash
  - sleep, asleep, dream
  - sit, rest, sunbathe
  - talk, ask, whisper, argue, complain, scold, beg, teach
  - greet, meet, talk, bow
  - shout, scream, gasp, surprised, scared, fear, shiver
  - cheer, celebrate, dance, laugh, clap, win, play, sing, jump, greet, shout
  - cheer, happy, smile, laugh, like, love
  - cry, sad, complain, shout
  - eat, bite, taste, lick
  - make, build, fix, hammer
  - cook, bake, stir, slice
  - dig, bury, plant
  - water, pour
  - take, steal, rob, pick, hold, carry, lift, catch, get, have, shake
  - give, serve, send, feed, carry, show, swap
  - hold, hug
  - throw, play, catch, bounce
  - open, unlock, push, pull, spin
  - close, lock
  - bathe, wash, splash, swim, rest, sit, lie, play, dive, float
  - wash, clean, sweep, mop, vacuum, brush, rub
  - draw, paint, write
  - hit, kick, attack, fight
  - break, tear, cut, chop

unmistakable: >-
  sit, lie, kneel, sleep, asleep, sunbathe, camp, meditate, run, escape, climb, jump, crawl, fly, float, fall, swim, dive, sink,
  slide, roll, chase, dance, exercise, ride, drive, sail, surf, ski, sledge, skate, skateboard, swing, carry, throw, catch,
  push, pull, stroke, squeeze, open, close, lock, knock, pack, wrap, tie, fold, fill, pour, spill, drop, eat, bite, drink,
  lick, taste, feed, picnic, cook, bake, stir, slice, photograph, call, text, bark, roar, cry, hug, kiss, marry, heal,
  arrest, tickle, sneeze, faint, blow, bathe, shower, wash, brush teeth, brush, dry, clean, sweep, mop, vacuum, iron, sew,
  knit, build, fix, hammer, saw, cut, chop, dig, bury, plant, water, rake, mow, fish, sell, shop, read, write, type, draw,
  paint, sing, play music, play piano, toot, drum, play game, bat, play tennis, bounce, skip, fly kite, juggle, splash,
  enchant, kick, hit, stamp, attack, fight, crash, break, tear, burst, burn, steal

postures: sleep, sit, lie, kneel, stand, walk, run, chase, crawl, fly, swim, ride, dance, bathe

ruled_out_by:
  sleep: &awake sing, eat, drink, talk, ask, look, read, write, play, cook, throw, kick, laugh, cry, give, open, build, dig
  asleep: *awake
  happy: &unhappy sad, cry, scared, scream, angry, surprised, sleep
  laugh: *unhappy
  cheer: *unhappy
  celebrate: *unhappy
  clap: *unhappy
  smile: sad, cry, scared, scream, angry, surprised
  sad: &cheerful happy, laugh, smile, cheer, celebrate
  cry: *cheerful
  angry: &at_ease happy, laugh, smile, cheer, celebrate, sleep
  scared: *at_ease
  frown: *at_ease
  scream: sleep, greet, examine, think
  shout: sleep, examine, think
  play: sleep, cry, examine, think
  look: sleep
  wake: sleep
  hate: like, love
  like: hate
  love: hate
  give: steal
  close: open
  open: close
  closed: open
  full: empty
  empty: full

anyones: >-
  see, look, listen, smell, point, think, want, like, love, fear, wait, stand, sit, talk, ask, meet, greet, go, come, walk,
  leave, have, hold, use, help, search, laugh, smile, happy, surprised, cheer, celebrate, shout, play, work, lose
mutual: meet, greet, talk, argue, see, look, listen, like, love, smile, laugh, dance, play, fight, hug, kiss, marry, stand, sit
locating: see, look, find, examine, search, have, put, hide, drop, ask, talk
from_afar: leave, escape, listen, smell
never_replaced: be, see, have
of_things: >-
  sit, lie, fly, float, fall, roll, slide, sail, carry, open, close, fill, splash, swim, run, blow, swing, burn, catch
figures_of_speech: >-
  hurry, rush, race, speed, dash, zoom, step, get up, stand up, uncover, burst, fill, clear, note, mark, sign, call, act, bump, over moon

details: >-
  coat, jacket, raincoat, cardigan, jumper, sweater, shirt, t-shirt, blouse, top, dress, skirt, trousers, jeans, pants, suit,
  uniform, apron, clothes, costume, outfit, cap, tie, scarf, belt, button, pocket, sleeve, collar, shoe, boot, slipper, sock,
  necklace, earring, bracelet, pearl, feather, skull, bun, bell, handle, knob, doorknob, lock, lid, label, sticker, strap,
  letterbox, window, drawer, wheel, engine, motor, fire, flame, smoke, steam, patch, stripe, spot, dot, star, cross, mark,
  line, cloth, tablecloth, plate, icing, cream, chocolate, cherry, berry, strawberry, wood, metal, iron, steel, glass, plastic,
  rubber, paper, stone, sand, dust, dirt, earth, mud, grass, water, bubble, foam, soap, tear, drop, light, shadow, footprint,
  fingerprint, tool, nail, screw, food, snack, meal, breakfast, lunch, dinner, dessert, sweet, treat, drink, music, note,
  treasure, prize, present, gift, toy, furniture, animal, pet, creature, person, friend, crew, picture, heart
withheld: sword, dagger, spear, gun, pistol, rifle, cannon, bomb, beer, wine, rum, cigarette, cigar
surroundings: >-
  home, house, room, building, flat, apartment, restaurant, cafe, hotel, town, city, village, country, countryside, field,
  world, planet, earth, space, sky, air, sun, sunshine, light, shade, corridor, hall, hallway, outside, background, scene
loose_places: >-
  at, by, near, close, over, against, opposite, along, outside, among, amongst, up, down, middle, centre, center, corner, back,
  side, edge, end, bottom
on_or_in: bed, chair, armchair, bus, train, plane, boat, ship, street, road, tree, farm, playground, court
complexions: black, white, brown, grey, yellow, orange, red, pink

questions:
  what: what, which, who, whom
  what colour: what colour, what color, which colour, which color
  when: when, what time, what day, which day
  where: where, what place, which place, what room, which room
  whose: whose

links:
  cause: because, so, since, as, therefore
  contrast: but, although, though, however
weathers: ["sun, rain, snow, fog", "sun, storm", "sun, clouds", "sun, night"]
calendars:
  - monday, tuesday, wednesday, thursday, friday, saturday, sunday
  - january, february, march, april, may, june, july, august, september, october, november, december
  - spring, summer, autumn, winter
  - morning, afternoon, night
making: make, build, bake, cook, buy, find, catch
attitudes: be, have, like, love, hate, want
opposites:
  - ["fast, quick, rapid, speedy, swift", slow]
  - ["loud, noisy", "quiet, silent, soft"]
  - [happy, "sad, angry"]
  - ["good, well", "bad, terrible, awful"]
  - [careful, careless]
  - [clean, "dirty, muddy"]
  - [wet, dry]
  - [hot, cold]
  - [old, "young, new"]
  - [strong, weak]
  - [heavy, light]
  - [rich, poor]
