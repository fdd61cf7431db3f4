# What each era brought, for a game set before it. A word with an older sense too (train, tablet, torch,
# tank) is listed only in phrases that rule that sense out. patterns.py explains the notation.

# If a context names no era, these show which it is.
SIGN_OF_GUNPOWDER: GUNPOWDER, pirate, galleon, musketeer, highwayman, buccaneer
SIGN_OF_INDUSTRIAL: INDUSTRIAL, victorian, steampunk, wild west, saloon, cowboy, detective, factory
SIGN_OF_MODERN: MODERN, modern, present day, airport, apartment, high school, traffic, cinema
SIGN_OF_FUTURE: FUTURE, future, futuristic, sci fi, science fiction, cyberpunk, space station, orbit, airlock

# The player may compare with what the character has never seen.
SIMILE: SIMILE_START a|an ~
SIMILE_START: >-
  as fast|quick|quickly|loud|bright|big|strong|hard|still as, faster|louder|brighter than,
  run|shoot|roar|move|jump|sound|look ... like

GUNPOWDER: >-
  gun, gunpowder, gunfire, gunshot, pistol, musket, blunderbuss, flintlock, firearm, bullet, bayonet, cannon,
  cannonball, bomb, explosive, microscope, thermometer, barometer, newspaper, pocket watch, piano

INDUSTRIAL: >-
  rifle, revolver, shotgun, handgun, ammo, gatling, dynamite, tnt, nitroglycerin, detonator, torpedo,
  locomotive, railway, railroad, tram, subway, steamboat, steamship, steam engine, zeppelin, airship,
  submarine, a|the|by|next train ., train station|ticket|driver|track, hot air balloon, bicycle, bike,
  tricycle, roller skate, elevator, escalator, take|ride|call|use the lift, telegraph, telegram, telephone,
  morse code, typewriter, gramophone, phonograph, camera, photo, photograph, photographer, binoculars,
  stethoscope, syringe, x ray, vaccine, aspirin, electricity, electric, electrical, lightbulb, light bulb,
  light switch, battery, generator, engine, motor, petrol, gasoline, kerosene, diesel, cigarette,
  a|my|his|her|cigarette lighter ., matchbox, tin|can opener, sewing machine, fountain pen, wristwatch,
  check|at|on|wind|set MY watch ., alarm clock, stopwatch, doorbell, police, policeman, policewoman, cop,
  ambulance, fire brigade|engine|truck, barbed wire, blowtorch, jeans, chewing gum, chocolate bar, saxophone,
  dollar, parachute, carbine, derringer, streetcar, tramway, dirigible, blimp, biplane, dynamo, turbine,
  hydraulic, pneumatic, boxcar, streetlight, searchlight, spotlight, floodlight, aluminium, aluminum,
  rubber band|boots|gloves|duck, zippo, bolt cutter, welder, weld, switch on|off,
  switch ~ light|lights on|off, flip|flick ~ switch, plug in|into, unplug, extension cord|lead,
  power line|outlet|cord|button|grid, take|snap a|some picture, snapshot, a can|tin of, canned, tinned,
  postcard, paperclip, paper clip, padlock code, safety pin, steam train|roller

MODERN: DEVICE, INTERNET, VEHICLE, WEAPON, HOUSEHOLD, BRAND, MODERN_PLACE
DEVICE: >-
  phone, smartphone, cellphone, my|his|her|a mobile ., computer, laptop, pc, my|his|her tablet ., smartwatch,
  smart watch|speaker, digital, electronic, wireless, touchscreen, software, hard drive, usb, microchip,
  printer, scanner, photocopy, photocopier, fax, calculator, television, tv, telly, radio, walkie talkie,
  headphones, headset, earphones, earbuds, loudspeaker, megaphone, microphone, stereo, amplifier, mp3, dvd,
  cd, cassette, webcam, camcorder, cctv, video, selfie, projector, remote control, joystick, gamepad,
  game console, charger, power bank|tool|drill|socket, gps, satnav, sat nav, satellite, radar, sonar, sensor,
  detector, drone, robot, laser, flashlight, headlamp, headlight, neon, glow stick, glowstick, night vision,
  infrared, thermal imaging|camera|goggles, solar panel, defibrillator, keycard, key card, barcode, qr code,
  pager, virtual reality, vr, 3d, artificial intelligence, keyboard, dial 911|999|112|hundred,
  call 911|999|112, intercom, modem, router, landline, payphone,
  voice assistant|message|recorder|command|note, tape recorder, walkman, boombox, jukebox, bullhorn, polaroid,
  gadget, dongle, transistor, capacitor, circuit board, reactor, geiger, spectrometer, ultrasound, mri,
  pacemaker, hearing aid, led light|lamp|torch, uv, ultraviolet, solar powered, motorized, motorised,
  automatic door, security camera|system|code, burglar|fire|smoke|car alarm, tracking device|chip, tracker .,
  fingerprint scanner|reader, pin code|number, swipe ~ card|badge, synthesizer, ebook,
  e book|reader|bike|scooter, ^ film THE|him|it|myself, i|we|he|she|and film, filmed, filming, print out,
  i|we|he|she|and print, a|my|cordless drill ., nail gun, angle grinder, ring|call MY mum|mom|dad|lawyer|boss,
  video call, screenshot, touch screen
INTERNET: >-
  internet, online, offline, wifi, wi fi, bluetooth, hotspot, website, web site|page|browser, search the web,
  browser, email, e mail, sms, voicemail, text message, ^ text MY|him|them|the,
  i|we|he|she|and|to text THE|him|them|someone|everyone|for, texted, texting, app, download, upload,
  livestream, live stream, podcast, playlist, blog, vlog, hashtag, emoji, meme, social media, a tweet,
  search engine, chatbot, hacker, hack into, log in|on|into, login, database, bitcoin, crypto, cryptocurrency,
  credit|debit|bank card, contactless, atm, cash machine, look ... up on the net|web, tweet about, i tweet,
  notification, inbox, homepage, username, my followers|subscribers, influencer,
  post ~ picture|story|selfie|update|review ., stream ... live, wire ~ money, bank transfer|account,
  group chat, hyperlink, firewall, malware, computer virus
VEHICLE: >-
  car, automobile, taxi, cab, bus, minibus, truck, lorry, van, jeep, suv, limousine, limo, tractor, bulldozer,
  excavator, forklift, snowmobile, motorbike, motorcycle, moped, scooter, skateboard, snowboard, segway, quad,
  go kart, aeroplane, airplane, a|the|my|by plane ., aircraft, a|the|my|private|fighter jet .,
  jet ski|plane|fighter, jetski, helicopter, chopper, glider, paraglider, wingsuit, speedboat, motorboat,
  hovercraft, cruise ship, rocket, a|my|army|battle|military tank ., drive ~ tank, metro, seat belt, seatbelt,
  steering wheel, bungee, airliner, seaplane, minivan, pickup truck, camper, convertible, hatchback,
  sports car, humvee, hummer, atv, dirt|mountain bike, golf cart, backhoe, digger ., cherry picker,
  wrecking ball, cement mixer, steamroller, snowplough, snowplow, monorail, chairlift, ski lift, powerboat,
  jet boat, rollerblade, surfboard, book|catch|board a|the|my flight ., ^ i? drive to|off|away|home|back,
  ignition, accelerator, headlamp, windscreen, windshield, hitchhike
WEAPON: >-
  machine|submachine gun, machinegun, minigun, assault rifle, sniper, uzi, glock, ak, ak47, m16, bazooka,
  grenade, flamethrower, flame thrower, launcher, launch|fire|guided|nuclear ~ missile, nuke, nuclear, atomic,
  atom bomb, airstrike, air strike, landmine, land mine, c4, napalm, molotov, taser, tase, stun gun,
  pepper spray, tear gas, gas mask, bulletproof, kevlar, silencer, flare gun, chainsaw, jackhammer, swat, fbi,
  cia, nasa, semiautomatic, semi automatic, warhead, plastique, semtex, flashbang, teargas, uranium,
  plutonium, radioactive, tranquilizer, tranquiliser, paintball, water pistol, nerf
HOUSEHOLD: >-
  microwave, fridge, refrigerator, freezer, toaster, blender, dishwasher,
  washing|coffee|vending|espresso machine, coffee maker, air fryer, vacuum cleaner, hoover, hairdryer,
  hair dryer, air conditioner|conditioning, lawnmower, lawn mower, leaf blower, extinguisher, plastic, nylon,
  velcro, zipper, duct|sticky|scotch tape, superglue, super glue, stapler, ballpoint, biro, sticky note,
  spray paint|can, aerosol, deodorant, sunscreen, sunglasses, contact lens, sneakers, t shirt, tshirt, hoodie,
  bikini, wetsuit, scuba, oxygen tank|mask, thermos, antibiotic, penicillin, ibuprofen, paracetamol, inhaler,
  vape, energy drink, soda, cola, milkshake, espresso, latte, cappuccino, burger, hamburger, cheeseburger,
  hot dog, hotdog, pizza, french fries, ketchup, fast food, instant noodles|coffee, protein bar|shake,
  bubble gum, frisbee, trampoline, karaoke, disco, dj, heater, radiator, dryer, thermostat, gas stove|cooker,
  pressure washer|cooker, food processor, electric kettle, tupperware, cling film, tin foil, tinfoil,
  styrofoam, polystyrene, polyester, spandex, cellophane, teflon, titanium, epoxy, zip|cable tie, bubble wrap,
  marker pen, highlighter, sharpie, post it note, band aid, bandaid, first aid kit, painkiller, epipen,
  hand sanitizer|sanitiser, insect repellent, bug spray, hairspray, toothpaste, shampoo, toilet paper,
  inflatable, air mattress, sleeping bag, baseball cap|bat, tracksuit, trainers, flip flop, hard hat, hazmat,
  life jacket, lip gloss, smoothie, granola, cereal bar, candy bar, potato chips, crisps, nachos, nugget .,
  frozen pizza|dinner, takeaway, takeout, food delivery, soft|sports drink
BRAND: >-
  google, googled, googling, youtube, facebook, instagram, tiktok, twitter, snapchat, whatsapp, reddit,
  wikipedia, netflix, spotify, skype, facetime, zoom call|meeting, ebay, on|from amazon, paypal, uber, airbnb,
  tinder, chatgpt, siri, alexa, iphone, ipad, ipod, airpods, macbook, samsung, microsoft, playstation, xbox,
  nintendo, gopro, minecraft, fortnite, roblox, pokemon, lego, tesla, ferrari, lamborghini, porsche, bmw,
  mercedes, toyota, honda, harley, boeing, nike, adidas, rolex, mcdonald, mcdonalds, starbucks, kfc, pepsi,
  coke, red bull, ikea, walmart, discord, linkedin, pinterest, twitch stream, gmail, bing, waze, lyft, venmo,
  fedex, doordash, deliveroo, kindle reader, fitbit, roomba, nokia, blackberry phone, audi, volkswagen, vespa,
  yamaha, doritos, oreo, pringles, nutella, snickers, skittles, fanta, gatorade, coca, advil, tylenol, gucci,
  powerpoint, photoshop, my visa, mastercard, amex, apple pay|watch
MODERN_PLACE: >-
  airport, supermarket, shopping mall|centre|center, the mall, cinema, movie, nightclub, skyscraper, motorway,
  freeway, gas|petrol|filling station, parking lot|ticket|meter, traffic light|jam, gym, power plant|station,
  highway ., expressway, garage, motel, hangar, car park, bus stop, convenience store, drive through|thru,
  theme park, call centre|center

FUTURE: >-
  spaceship, spacecraft, starship, space ship|suit|shuttle, spacesuit, ufo, flying saucer, lightsaber,
  lightsabre, light saber|sabre, blaster, phaser, ray|laser|plasma gun|rifle|pistol|cannon|sword, raygun,
  death|shrink|freeze ray, tractor beam, hologram, holographic, android, cyborg, droid, mech, nanobot,
  exoskeleton, bionic, cybernetic, jetpack, jet pack, hoverboard, teleporter, time machine, warp drive|speed,
  hyperdrive, hyperspace, antigravity, anti gravity, antimatter, cloaking device, beam me|myself up
