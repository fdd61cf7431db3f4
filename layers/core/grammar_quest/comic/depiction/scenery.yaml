# What prepositions, adjectives, weather and parts of the body look like. All words are lemmas. Model-written.

places:
  "on": on, upon, atop, on top of, aboard
  under: under, underneath, beneath, below
  in: in, inside, inside of, within
  behind: behind, beyond, in back of
  in_front: in front of, ahead of, outside, outside of
  above: above, over
  beside: beside, at, by, near, near to, next to, close to, against, opposite, alongside, along, along with, across from, around, round
  between: between, in between, among, amongst, amid
  left: left of
  right: right of
  to: to, toward, towards, up to
  from: from, out of, out, away from, far from, off, off of
  into: into, in to
  onto: onto, on to
  across: across, past
  through: through
  up: up
  down: down
movements:
  around: around, round
  over: over
  to: at, after
  across: along

moods:
  happy: {face: happy}
  sad: {face: sad}
  angry: {poses: [cross], face: angry, emblem: anger}
  surprised: {poses: [surprised], face: surprised, emblem: exclamation}
  scared: {poses: [surprised], face: scared, emblem: sweat}
  puzzled: {poses: [puzzled, thinking], face: puzzled, emblem: question}
  tired: {face: tired}
  asleep: {poses: [sleeping, lying], face: sleeping, emblem: zzz}
  loving: {face: loving, emblem: hearts}
  sick: {face: sick, emblem: sick}
  hungry: {emblem: hungry}
  thirsty: {emblem: thirsty}
  cold: {emblem: cold}
  hot: {emblem: hot}

# No drawing is called `closed`, so a thing in that pose takes its plain one.
states:
  open: {poses: [open]}
  closed: {poses: [closed]}
  locked: {poses: [closed], emblem: lock}
  wet: {emblem: drops}
  dirty: {emblem: dirt}
  dusty: {emblem: dust}
  clean: {emblem: sparkles}
  shiny: {emblem: sparkles}
  new: {emblem: sparkles}
  beautiful: {emblem: sparkles}
  broken: {emblem: crack}
  old: {emblem: cobweb}
  fast: {emblem: speed}
  slow: {face: tired, emblem: clock}
  late: {emblem: clock}
  strong: {emblem: strong}
  weak: {face: tired, emblem: sweat}
  heavy: {emblem: down}
  rich: {emblem: coins}
  noisy: {emblem: shout}
  quiet: {emblem: whisper}
  smelly: {emblem: smell}
  steaming: {emblem: steam}
  spicy: {emblem: hot}
  icy: {emblem: cold}
  soapy: {emblem: bubbles}
  magic: {emblem: magic}
  musical: {emblem: notes}
  clever: {emblem: idea}
  funny: {face: laughing, emblem: laugh}
  busy: {emblem: gears}
  sweaty: {emblem: sweat}
  delicious: {emblem: thumbs_up}
  disgusting: {emblem: thumbs_down}
  famous: {emblem: flash}
  victorious: {face: happy, emblem: trophy}
  festive: {emblem: confetti}
  painted: {emblem: paint}
  wrapped: {emblem: gift}
  eaten: {poses: [bitten], emblem: crumbs}
  dazed: {face: sick, emblem: stars}
  tearful: {poses: [crying], face: crying, emblem: tears}
  smiling: {face: happy}
  calm: {face: calm}
  shy: {poses: [thinking], emblem: sweat}
  seated: {poses: [sitting]}
finished_poses:
  examining: {poses: [bending, looking]}
  opening: {poses: [giving]}
  puzzled: {poses: [thinking], face: puzzled}
  worried: {poses: [surprised], face: scared}
  amazed: {poses: [surprised], face: surprised}
  surprised: {face: surprised}
  cheering: {face: laughing}
  digging: {poses: [sweeping]}
  sleeping: {face: sleeping}
  eating: {face: biting}
  sad: {face: crying}
state_words:
  open: open, opened, unlocked, ajar
  closed: closed, shut
  locked: locked, padlocked
  wet: wet, damp, soaked, soaking, soggy, drenched, dripping, moist, melted
  dirty: dirty, muddy, filthy, messy, stained, untidy, grubby, greasy, rusty
  dusty: dusty, sandy
  clean: clean, spotless, tidy, neat, washed
  shiny: shiny, shining, sparkling, sparkly, glittering, glowing, gleaming, bright, polished, glossy
  new: new, brand-new, fresh
  beautiful: beautiful, pretty, gorgeous, handsome, elegant, fancy, stylish, glamorous
  broken: broken, cracked, damaged, smashed, torn, ripped, ruined, wrecked, shattered
  old: old, ancient, antique, old-fashioned, abandoned, haunted
  fast: fast, quick, speedy, rapid, swift
  slow: slow, sluggish
  late: late
  strong: strong, powerful, mighty, muscular, tough, athletic
  weak: weak, feeble, breathless
  heavy: heavy
  rich: rich, wealthy, expensive, valuable, precious
  noisy: noisy, loud, deafening
  quiet: quiet, silent
  smelly: smelly, stinky, stinking, rotten, mouldy, moldy, fragrant
  steaming: steaming, steamy, boiling, boiled, cooked, baked, fried, grilled, roasted
  spicy: spicy, fiery, burnt
  icy: icy, frosty, chilly, chilled
  soapy: soapy, bubbly, fizzy, foamy
  magic: magic, magical, enchanted
  musical: musical
  clever: clever, smart, intelligent, wise, brainy
  funny: funny, silly, hilarious, amusing, amused, playful
  busy: busy, hard-working, hardworking, mechanical
  sweaty: sweaty
  delicious: delicious, tasty, yummy
  disgusting: disgusting, yucky, gross, revolting
  famous: famous
  victorious: victorious, triumphant, winning
  festive: festive, decorated
  painted: painted
  wrapped: wrapped
  eaten: eaten, bitten, half-eaten
  dazed: dazed, hurt, injured, sore
  tearful: tearful, crying
  smiling: smiling, smiley
  calm: calm, relaxed, peaceful, awake
  shy: shy, embarrassed, ashamed, timid
  seated: seated
of_things_only: old, new, broken, eaten, heavy, open, closed, locked, wrapped, painted, delicious, steaming, spicy
hair_colours: blond, blonde, ginger

surfaces:
  floor: floor, ground, land, pavement, sidewalk, deck, lawn, path
  wall: wall, ceiling
  sky: sky, air

weather:
  rain: rain, rainy, drizzle, drizzly, downpour, raindrop, rainfall, monsoon
  snow: snow, snowy, snowfall, snowstorm, blizzard, sleet, hail, winter, wintry
  storm: storm, stormy, thunder, thundery, thunderstorm, rainstorm, hurricane, typhoon
  wind: wind, windy, breeze, breezy, gale, gust, blustery
  fog: fog, foggy, mist, misty, haze, hazy, smog
  night: night, midnight, nighttime, night-time, tonight, dark, darkness, moonlight, moonlit, starry
  sun: sunny, sunshine, sunlight, sunlit, heatwave
  clouds: cloudy, overcast
  sunset: sunset, sunrise, dusk, dawn, twilight, sundown, evening
night_lights: moon, star

crowds:
  child: [child, girl, boy, schoolgirl]
  person: [man, woman, teenager, grandma, office worker]
  friend: [friend, girl, boy]
  student: [student, schoolgirl, boy]
  parent: [father, mother]
  grandparent: [grandpa, grandma]
  family: [father, mother, girl, boy]
collectives: {family: 4}

shores: {underwater: beach}

dishes: {chicken: roast, turkey: roast, goose: roast, duck_bird: roast, fish: cooked_fish}

everyones: >-
  head, face, eye, nose, ear, hair, cheek, forehead, eyebrow, mouth, lip, tooth, tongue, chin, hand, arm, finger, thumb,
  fist, palm, wrist, elbow, lap, knee, foot, leg, toe, heel, ankle, back, neck, shoulder, body, stomach, tummy, skin
rarities:
  wing: bird, insect, bat, dragon, angel, fairy, plane
  tentacle: octopus, squid, jellyfish
  beak: bird
  tusk: elephant, walrus
  fin: fish, shark, whale, dolphin
body:
  top: head, horn, antler, antenna
  face: face, eye, nose, ear, hair, beard, moustache, mustache, cheek, forehead, eyebrow, whisker, snout
  mouth: mouth, lip, tooth, tongue, chin, jaw, beak, fang, tusk
  hand: hand, arm, finger, thumb, fist, palm, wrist, elbow, paw, claw, tentacle, flipper
  seat: lap, knee
  foot: foot, leg, toe, heel, ankle, hoof
  back: back, tail, wing, fin, hump
  neck: neck, shoulder, throat, mane
  body: body, stomach, tummy, belly, waist, fur, skin
