# What each verb looks like; `vocabulary.py` explains the fields. All words are lemmas. Model-written.
#
# An action groups only the verbs that a teacher would accept for the same picture, since the judge compares actions.
# Verbs of killing, wounding, undressing and the like are left out on purpose: a verb with no action is never drawn.

# Keeping still
stand:
  verbs: stand, stand up, get up, stand by
  poses: [standing]
  object: null
  suits_things: true
sit:
  verbs: sit, sit down, sit up, perch
  idioms: take seat, have seat
  poses: [sitting]
  object: null
lie:
  verbs: lie, lie down, sprawl, recline
  poses: [lying]
  object: null
  suits_things: true
kneel:
  verbs: kneel, kneel down
  poses: [kneeling]
  object: null
crouch:
  verbs: crouch, squat, duck, crouch down, cower
  poses: [crouching]
  object: null
bend:
  verbs: bend, bend down, bend over, stoop
  poses: [bending]
  object: null
lean:
  verbs: lean
  via: on, against
  poses: [cross]
  doer: beside
  suits_things: true
sleep:
  verbs: sleep, nap, doze, snooze, snore, fall asleep, doze off, oversleep, hibernate
  idioms: take nap, have nap, have sleep
  poses: [sleeping, lying]
  face: sleeping
  emblem: zzz
  object: null
rest:
  verbs: rest, relax, lounge, laze, chill
  idioms: have rest, take rest, take break, have break
  poses: [lounging]
  face: happy
  object: null
sunbathe:
  verbs: sunbathe, bask
  poses: [lounging]
  face: happy
  emblem: hot
  object: null
  setting: beach
wake:
  verbs: wake, wake up, awake, awaken
  poses: [lounging, cheering]
  face: surprised
  emblem: clock
  object: faced
  effect: {face: surprised, emblem: exclamation}
yawn:
  verbs: yawn
  poses: [eating]
  face: tired
  emblem: zzz
  object: null
wait:
  verbs: wait, queue, queue up, await, line up, linger
  via: for
  poses: [cross]
  emblem: clock
  object: wished
stop:
  verbs: stop, halt, pause, brake, block
  poses: [waving]
  emblem: cross
  object: faced
  suits_things: true
guard:
  verbs: guard, protect, defend, watch over
  poses: [cross]
  emblem: lock
  object: beside
hide:
  verbs: hide, conceal
  poses: [crouching]
  emblem: whisper
  locates_object: true
camp:
  verbs: camp
  poses: [lounging]
  face: happy
  object: beside
  prop: tent
  setting: forest
meditate:
  verbs: meditate, pray
  idioms: do yoga
  poses: [kneeling, clapping]
  face: sleeping
  object: null

# Moving
go:
  verbs: go, move, travel, head, proceed, advance, set off, set out, go on, journey, commute
  poses: [walking]
  emblem: speed
  object: null
  moves: true
  suits_things: true
walk:
  verbs: walk, stroll, wander, stride, step, pace, roam, waddle, hike, trek, trudge, limp, plod
  idioms: take walk, have walk
  poses: [walking]
  object: null
  moves: true
march:
  verbs: march, parade
  poses: [walking, cross]
  emblem: notes
  object: null
  moves: true
run:
  verbs: run, jog, sprint, dash, race, rush, hurry, hurry up, gallop, trot, speed, zoom, scurry, scamper, bolt
  poses: [running]
  emblem: speed
  object: null
  moves: true
come:
  verbs: come, approach, arrive, reach, come back, return, go back, get back, come up, come over, get to
  via: to, at
  poses: [walking]
  face: happy
  doer: to
  moves: true
  suits_things: true
visit:
  verbs: visit, call on, tour, drop by
  poses: [walking, waving]
  face: happy
  doer: to
  moves: true
leave:
  verbs: leave, depart, exit, go away, go out, get out, walk away, walk out, come out, get off, abandon
  via: from, out of
  poses: [walking]
  doer: from
  moves: true
  suits_things: true
enter:
  verbs: enter, go in, come in, get in, walk in, step in, board, invade
  poses: [walking]
  doer: into
  moves: true
  is_harmful: true
  suits_things: true
escape:
  verbs: escape, flee, run away, run off, get away, break out, retreat
  via: from, out of
  poses: [running]
  face: scared
  emblem: speed
  doer: from
  moves: true
cross:
  verbs: cross
  poses: [walking]
  doer: across
  moves: true
  suits_things: true
pass:
  verbs: pass by, walk by, overtake
  poses: [walking]
  emblem: speed
  doer: across
  moves: true
  suits_things: true
climb:
  verbs: climb, climb up, scale, clamber, scramble, ascend, go up
  poses: [climbing]
  doer: up
  moves: true
  is_intimate: true
descend:
  verbs: descend, climb down, go down, come down, get down
  poses: [climbing]
  emblem: down
  doer: down
  moves: true
  suits_things: true
jump:
  verbs: jump, leap, hop, spring, jump up, pounce, vault, hurdle
  poses: [jumping]
  emblem: up
  doer: over
  moves: true
  is_airborne: true
crawl:
  verbs: crawl, slither, wriggle
  poses: [crawling]
  object: null
  moves: true
sneak:
  verbs: sneak, creep, tiptoe, sneak up, prowl
  poses: [sneaking, walking]
  emblem: whisper
  object: null
  moves: true
fly:
  verbs: fly, soar, glide, flap, flutter, swoop, fly away
  poses: [flying]
  emblem: wind
  doer: riding
  moves: true
  is_airborne: true
  is_intimate: true
  suits_things: true
float:
  verbs: float, hover, drift, levitate
  poses: [flying]
  emblem: bubbles
  object: null
  is_airborne: true
  suits_things: true
rise:
  verbs: rise, launch, blast off, lift off
  poses: [flying]
  emblem: up
  object: overhead
  moves: true
  is_airborne: true
  suits_things: true
land:
  verbs: land, touch down
  poses: [crouching]
  emblem: down
  object: null
  moves: true
  suits_things: true
fall:
  verbs: fall, fall down, fall over, trip, trip over, slip, stumble, tumble, topple, collapse
  poses: [falling, surprised]
  face: surprised
  emblem: stars
  object: null
  moves: true
  suits_things: true
swim:
  verbs: swim, paddle, snorkel
  idioms: have swim
  poses: [swimming]
  emblem: splash
  object: null
  setting: pool
  moves: true
dive:
  verbs: dive, plunge
  poses: [swimming]
  emblem: down
  doer: into
  setting: pool
  moves: true
  is_harmful: true
sink:
  verbs: sink
  poses: [falling]
  face: surprised
  emblem: bubbles
  object: null
  moves: true
  suits_things: true
slide:
  verbs: slide, slide down, skid
  poses: [lounging, cheering]
  face: laughing
  emblem: speed
  doer: down
  moves: true
  is_intimate: true
  suits_things: true
roll:
  verbs: roll, roll over, somersault, flip
  poses: [falling]
  emblem: spin
  object: kicked
  moves: true
  is_rough: true
  suits_things: true
  locates_object: true
spin:
  verbs: spin, twirl, whirl, rotate, revolve, turn, turn around, turn round, twist
  poses: [dancing]
  emblem: spin
  effect: {emblem: spin}
  is_rough: true
  suits_things: true
circle:
  verbs: circle, orbit, surround, go round
  poses: [running]
  emblem: spin
  doer: around
  moves: true
  suits_things: true
chase:
  verbs: chase, pursue, run after, hunt, go after, chase after
  via: after
  poses: [running]
  emblem: speed
  object: chased
  effect: {poses: [running], face: scared}
  moves: true
follow:
  verbs: follow, trail, track, shadow
  poses: [walking]
  emblem: eye
  object: chased
  effect: {poses: [walking]}
  moves: true
lead:
  verbs: lead, guide, accompany, escort, walk dog, walk puppy
  poses: [walking, pointing]
  object: beside
  effect: {poses: [walking]}
  moves: true
explore:
  verbs: explore
  poses: [walking, looking]
  emblem: search
  doer: in
  tool: map
  moves: true
  is_harmful: true
dance:
  verbs: dance, waltz, boogie, jig, prance
  idioms: do ballet
  poses: [dancing]
  face: happy
  emblem: notes
  object: null
exercise:
  verbs: exercise, work out, train, stretch, warm up
  idioms: do exercise, do sport, do gymnastics, do karate, do judo, play sport
  poses: [crouching, lifting]
  emblem: sweat
  object: null
balance:
  verbs: balance, wobble
  poses: [dancing, shrugging]
  face: surprised
  object: overhead
  is_intimate: true
appear:
  verbs: appear, emerge, show up, turn up, pop up
  poses: [cheering]
  emblem: sparkles
  object: null
  suits_things: true
disappear:
  verbs: disappear, vanish, fade
  emblem: magic
  object: null
  vanishes: true
  suits_things: true

# Riding
ride:
  verbs: ride, cycle, bike, pedal, get on, take bus, take train, take taxi, catch bus, catch train
  poses: [riding]
  doer: riding
  prop: bicycle
  moves: true
  is_intimate: true
drive:
  verbs: drive, steer, park, pilot, reverse
  poses: [sitting, holding]
  emblem: speed
  doer: riding
  prop: car
  moves: true
  is_intimate: true
  suits_things: true
sail:
  verbs: sail, row, cruise, canoe, navigate
  poses: [sitting]
  emblem: splash
  doer: riding
  prop: boat
  setting: lake
  moves: true
  is_intimate: true
  suits_things: true
surf:
  verbs: surf, windsurf
  poses: [skating]
  face: happy
  emblem: splash
  doer: "on"
  prop: surfboard
  setting: beach
  moves: true
  is_intimate: true
ski:
  verbs: ski, snowboard
  poses: [skating]
  face: happy
  emblem: speed
  doer: "on"
  prop: skis
  setting: snow
  moves: true
  is_intimate: true
sledge:
  verbs: sledge, sled, toboggan
  poses: [sitting]
  face: laughing
  emblem: speed
  doer: riding
  prop: sledge
  setting: snow
  moves: true
  is_intimate: true
skate:
  verbs: skate, rollerblade
  poses: [skating]
  face: happy
  emblem: speed
  object: null
  moves: true
skateboard:
  verbs: skateboard
  poses: [skating]
  face: happy
  emblem: speed
  doer: "on"
  prop: skateboard
  moves: true
  is_intimate: true
swing:
  verbs: swing, sway, rock
  poses: [dancing]
  face: laughing
  emblem: wind
  effect: {emblem: wind}
  is_intimate: true
  suits_things: true

# Having and handling
have:
  verbs: have, own, possess, keep, have get
  object: owned
  suits_things: true
  locates_object: true
get:
  verbs: get, receive, obtain, acquire, accept, borrow, earn, gain, inherit
  poses: [catching]
  face: happy
  object: owned
wear:
  verbs: wear, put on, try on, have on, dress in
  object: worn
  is_intimate: true
dress:
  verbs: dress, dress up
  poses: [holding]
  face: happy
  emblem: sparkles
  object: null
  tool: clothes
  is_harmful: true
hold:
  verbs: hold, grip, clutch, clasp, grasp, hold on, handle, cradle
  poses: [holding]
  object: held
  suits_things: true
carry:
  verbs: carry, bring, fetch, deliver, transport, bring back, lug
  poses: [walking, carrying]
  object: held
  moves: true
  suits_things: true
take:
  verbs: take, grab, snatch, seize, take out, unload, retrieve, get hold, take away, pull out
  poses: [giving]
  object: held
  suits_things: true
pick:
  verbs: pick, pick up, collect, gather, pluck, harvest, scoop
  poses: [bending]
  object: held
  locates_object: true
choose:
  verbs: choose, select, pick out
  poses: [pointing]
  emblem: tick
  object: faced
steal:
  verbs: steal, shoplift, swipe
  poses: [stealing, sneaking, holding]
  emblem: whisper
  object: held
rob:
  verbs: rob, burgle
  poses: [sneaking]
  emblem: coins
  object: faced
  effect: {face: surprised}
lift:
  verbs: lift, raise, lift up, hold up, hoist
  poses: [lifting]
  emblem: strong
  object: overhead
put:
  verbs: put, place, set, lay, put down, set down, put away, put back, store, load, position, install
  poses: [giving]
  emblem: down
  locates_object: true
drop:
  verbs: drop, let go, dump, scatter
  poses: [surprised]
  face: surprised
  emblem: down
  object: dropped
  locates_object: true
  is_rough: true
hang:
  verbs: hang, hang up, pin, put up
  poses: [raising]
  locates_object: true
  is_harmful: true
  suits_things: true
cover:
  verbs: cover, cover up
  poses: [catching]
  tool: blanket
  is_harmful: true
  suits_things: true
give:
  verbs: >-
    give, hand, pass, offer, lend, give back, hand over, hand out, hand in, give away, present, donate, award, share,
    distribute, provide, supply
  poses: [giving]
  face: happy
  object: held
serve:
  verbs: serve
  poses: [carrying]
  face: happy
  emblem: steam
  object: held
  prop: tray
  is_of_food: true
swap:
  verbs: swap, exchange, trade
  poses: [giving]
  emblem: spin
  object: held
show:
  verbs: show, display, reveal, show off, demonstrate, exhibit
  poses: [raising]
  face: happy
  emblem: sparkles
  object: held
  suits_things: true
throw:
  verbs: throw, toss, hurl, fling, pitch, chuck, bowl, throw away, throw out
  poses: [throwing]
  object: thrown
  locates_object: true
  is_rough: true
catch:
  verbs: catch, capture, trap
  poses: [catching]
  emblem: exclamation
  object: held
  effect: {face: surprised}
push:
  verbs: push, shove, wheel, nudge
  poses: [pushing]
  emblem: sweat
  moves: true
  is_rough: true
pull:
  verbs: pull, drag, tug, tow, haul, yank
  poses: [pulling]
  emblem: sweat
  moves: true
  is_intimate: true
touch:
  verbs: touch, tap, poke, prod, press, click
  poses: [pointing]
  is_intimate: true
rub:
  verbs: rub, polish
  poses: [clapping]
  emblem: sparkles
  is_intimate: true
stroke:
  verbs: stroke, pet, pat
  poses: [giving]
  face: happy
  emblem: hearts
  effect: {face: happy}
  is_intimate: true
shake:
  verbs: shake, rattle, wag, wiggle, jiggle, vibrate
  poses: [raising]
  emblem: spin
  object: held
  is_rough: true
  suits_things: true
squeeze:
  verbs: squeeze, squash, crush, mash
  poses: [hugging]
  face: angry
  emblem: strong
  effect: {face: surprised, emblem: stars}
  is_harmful: true
open:
  verbs: open, unwrap, unpack, unfold, uncover, untie, undo, open up
  poses: [opening, giving]
  effect: {poses: [open]}
  is_harmful: true
  suits_things: true
close:
  verbs: close, shut, slam, close up
  poses: [pushing]
  effect: {poses: [closed]}
  suits_things: true
lock:
  verbs: lock, lock up, padlock
  poses: [holding]
  emblem: lock
  tool: key
  effect: {poses: [closed], emblem: lock}
  is_harmful: true
unlock:
  verbs: unlock
  poses: [holding]
  tool: key
  effect: {poses: [open]}
  is_harmful: true
knock:
  verbs: knock, bang
  via: on, at
  poses: [hammering]
  emblem: bang
  is_rough: true
ring:
  verbs: ring, chime, jingle, beep, honk
  poses: [raising]
  emblem: notes
  effect: {emblem: notes}
  suits_things: true
switch:
  verbs: switch, switch on, turn on, light, plug, plug in, illuminate
  poses: [pointing]
  emblem: idea
  effect: {emblem: sparkles}
  is_harmful: true
switch off:
  verbs: switch off, turn off, unplug, put out, extinguish
  poses: [pointing]
  emblem: cross
pack:
  verbs: pack, pack up, stuff
  poses: [kneeling, carrying]
  prop: suitcase
  effect: {poses: [open]}
  locates_object: true
  is_harmful: true
wrap:
  verbs: wrap, wrap up
  poses: [carrying]
  emblem: gift
  effect: {emblem: gift}
  is_harmful: true
tie:
  verbs: tie, tie up, fasten, knot, connect, bind, attach, tighten
  poses: [clapping]
  tool: rope
  is_harmful: true
fold:
  verbs: fold, fold up
  poses: [reading]
  is_harmful: true
fill:
  verbs: fill, fill up, refill
  poses: [holding]
  emblem: up
  tool: jug
  effect: {emblem: drops}
  is_harmful: true
  suits_things: true
pour:
  verbs: pour, empty
  poses: [giving]
  emblem: drops
  object: held
  prop: jug
  is_harmful: true
spill:
  verbs: spill, leak, drip, overflow, flood
  poses: [surprised]
  face: surprised
  emblem: drops
  object: dropped
  effect: {emblem: splash}
  is_harmful: true
  suits_things: true
remove:
  verbs: remove, delete, erase, rub out, get rid
  poses: [giving]
  emblem: cross
  object: removed
  is_harmful: true
take off:
  verbs: take off
  poses: [raising]
  emblem: up
  object: held
  is_harmful: true
lose:
  verbs: lose, mislay, misplace
  poses: [shrugging]
  face: sad
  emblem: question
  object: wished
use:
  verbs: use, operate, control
  poses: [holding]
  emblem: gears
  is_intimate: true

# Eating and cooking
eat:
  verbs: >-
    eat, eat up, munch, chew, nibble, gobble, devour, swallow, consume, dine, snack, feast, graze, gnaw, crunch, peck,
    have pizza, have cake, have sandwich, have soup, have burger, have salad, have ice cream, have pasta, have rice,
    have toast
  idioms: >-
    have breakfast, have lunch, have dinner, have supper, have meal, have snack, eat breakfast, eat lunch, eat dinner,
    eat supper
  poses: [eating]
  face: biting
  emblem: crumbs
  object: bitten
  prop: meal
  is_rough: true
  is_of_food: true
  effect: {face: scared}
bite:
  verbs: bite, nip, chomp
  idioms: take bite
  poses: [eating]
  face: biting
  emblem: bang
  object: bitten
  effect: {face: surprised}
  is_rough: true
drink:
  verbs: drink, sip, gulp, slurp, drink up, lap, have tea, have coffee, have juice, have milk, have drink
  poses: [eating]
  face: happy
  object: held
  prop: glass
  is_harmful: true
lick:
  verbs: lick
  poses: [eating]
  face: happy
  emblem: drops
  object: bitten
  is_intimate: true
taste:
  verbs: taste, sample, savour
  poses: [eating]
  face: puzzled
  emblem: thumbs_up
  object: held
  is_harmful: true
  is_of_food: true
feed:
  verbs: feed, nourish
  poses: [giving]
  face: happy
  tool: bowl
  effect: {poses: [eating], face: biting}
picnic:
  verbs: picnic
  idioms: have picnic
  poses: [lounging, eating]
  face: happy
  emblem: crumbs
  object: beside
  prop: basket
  setting: park
cook:
  verbs: >-
    cook, fry, boil, roast, grill, barbecue, stew, toast, heat, heat up, simmer, warm, make soup, make pasta,
    make pancake, prepare food, prepare meal
  idioms: >-
    make breakfast, make lunch, make dinner, make supper, prepare breakfast, prepare lunch, prepare dinner, do cooking
  poses: [holding]
  emblem: steam
  tool: pan
  setting: kitchen
  effect: {emblem: steam}
  is_harmful: true
  is_of_food: true
bake:
  verbs: bake, make cake, make bread, make pie, make biscuit, make cookie, make pizza
  poses: [carrying]
  face: happy
  emblem: steam
  object: held
  prop: cake
  setting: kitchen
  effect: {emblem: steam}
  is_harmful: true
  is_of_food: true
stir:
  verbs: stir, mix, blend, whisk, beat egg
  poses: [writing]
  emblem: spin
  prop: bowl
  tool: spoon
  is_harmful: true
slice:
  verbs: slice, peel, dice, carve, grate
  poses: [writing]
  emblem: snip
  tool: knife
  is_harmful: true
  is_of_food: true

# The senses
look:
  verbs: >-
    look, watch, stare, gaze, glance, observe, view, peer, peek, peep, look around, look round, look out, look up,
    look down, admire, spy, face
  idioms: have look, take look
  via: at
  poses: [looking]
  emblem: eye
  object: faced
see:
  verbs: see, notice, spot, witness, glimpse, recognize, recognise
  poses: [pointing]
  emblem: eye
  object: faced
  locates_object: true
find:
  verbs: find, discover, come across, locate, detect, dig up
  poses: [pointing]
  face: surprised
  emblem: exclamation
  locates_object: true
search:
  verbs: search, look for, search for, seek, hunt for, rummage
  via: for
  poses: [looking]
  face: puzzled
  emblem: search
  object: wished
  locates_object: true
examine:
  verbs: examine, inspect, investigate, study, check, analyse, analyze, scan, research, look into
  poses: [examining, holding]
  emblem: search
  tool: magnifying_glass
listen:
  verbs: listen, hear, overhear, eavesdrop
  via: to
  poses: [listening]
  emblem: ear
  object: faced
smell:
  verbs: smell, sniff
  poses: [bending]
  face: happy
  emblem: smell
  is_intimate: true
point:
  verbs: point, indicate, point out, gesture
  via: at, to
  poses: [pointing]
  object: faced
photograph:
  verbs: photograph, film, video, record, snap photo
  idioms: take photo, shoot photo, shoot picture, shoot video, shoot film, take picture, take photograph, take selfie, make video, make film
  poses: [reading]
  emblem: flash
  object: faced
  tool: camera

# Talking
talk:
  verbs: >-
    talk, speak, say, tell, chat, discuss, explain, describe, answer, reply, respond, mention, announce, report, gossip,
    chatter, remark, comment, recite, narrate, retell, communicate, state, declare, repeat, pronounce, suggest, advise
  idioms: have chat, have conversation, have talk, tell story, give speech, make speech, give talk
  via: to, with
  poses: [talking]
  face: talking
  emblem: talk
  object: faced
ask:
  verbs: ask, question, interview, inquire, enquire, request, interrogate, invite, order
  idioms: ask question
  poses: [talking]
  face: talking
  emblem: question
  object: faced
beg:
  verbs: beg, plead
  via: for
  poses: [kneeling, clapping]
  face: sad
  emblem: question
  object: wished
shout:
  verbs: shout, yell, call out, cry out, exclaim, bellow, shout out, warn
  idioms: make noise
  via: at, to
  poses: [singing]
  face: talking
  emblem: shout
  object: faced
scream:
  verbs: scream, shriek, screech, squeal
  via: at
  poses: [surprised]
  face: scared
  emblem: shout
  object: faced
whisper:
  verbs: whisper, murmur, mutter, mumble, hush
  idioms: tell secret
  via: to
  poses: [talking]
  face: talking
  emblem: whisper
argue:
  verbs: argue, quarrel, squabble, bicker, debate
  idioms: have argument
  via: with
  poses: [pointing]
  face: angry
  emblem: shout
  object: faced
  effect: {face: angry}
scold:
  verbs: scold, tell off, blame, accuse, criticize, criticise, nag
  poses: [pointing]
  face: angry
  emblem: anger
  object: faced
  effect: {face: sad}
complain:
  verbs: complain, grumble, moan, groan, protest, whine
  poses: [shrugging]
  face: angry
  emblem: talk
  object: null
joke:
  verbs: joke, kid, tease, amuse
  idioms: tell joke, make joke
  poses: [talking]
  face: laughing
  emblem: talk
  object: faced
  effect: {face: laughing}
call:
  verbs: call, phone, telephone, dial, ring up, call back
  idioms: talk on phone, speak on phone, chat on phone, talk on telephone, make call, answer phone, answer telephone
  poses: [phoning]
  face: talking
  emblem: talk
  object: faced
  tool: phone
text:
  verbs: text, message
  idioms: send message, send text
  poses: [reading]
  emblem: abc
  object: faced
  tool: phone
send:
  verbs: send, post, fax, mail, ship
  poses: [giving]
  emblem: speed
  object: held
  prop: letter
  is_harmful: true
greet:
  verbs: greet, wave, welcome, salute, beckon
  idioms: say hello, say hi, say goodbye, say bye, wave hand, wave goodbye, wave hello
  via: at, to
  poses: [waving]
  face: happy
  emblem: wave
  object: faced
meet:
  verbs: meet, meet up, introduce, encounter, join, befriend
  idioms: make friend, shake hand
  via: with
  poses: [giving]
  face: happy
  emblem: wave
  effect: {poses: [giving], face: happy}
thank:
  verbs: thank, congratulate, praise, compliment
  poses: [clapping]
  face: happy
  emblem: thumbs_up
  object: faced
  effect: {face: happy}
apologize:
  verbs: apologize, apologise, confess
  idioms: say sorry
  via: to
  poses: [bowing]
  face: sad
  emblem: talk
  object: faced
bow:
  verbs: bow, curtsy, curtsey
  idioms: take bow
  via: to
  poses: [bowing]
  face: happy
  object: faced
agree:
  verbs: agree, nod, approve
  idioms: nod head
  via: with
  poses: [raising]
  face: happy
  emblem: thumbs_up
  object: faced
disagree:
  verbs: disagree, refuse, reject, object, disapprove, forbid
  idioms: shake head
  via: with
  poses: [cross]
  face: angry
  emblem: cross
  object: faced
shrug:
  verbs: shrug
  idioms: shrug shoulder
  poses: [shrugging]
  face: puzzled
  object: null
bark:
  verbs: bark, woof, yap, howl
  via: at
  face: talking
  emblem: shout
  object: faced
roar:
  verbs: roar, growl, snarl, hiss
  via: at
  poses: [surprised]
  face: angry
  emblem: shout
  object: faced
  effect: {face: scared}
squeak:
  verbs: squeak, meow, miaow, mew, purr, moo, quack, oink, neigh, bleat, cluck, croak, squawk, hoot, buzz, grunt, crow
  via: at
  face: talking
  emblem: talk
  object: faced

# Thinking and feeling
think:
  verbs: think, wonder, ponder, consider, imagine, daydream, remember, recall, concentrate, muse, plan
  via: about, of
  poses: [thinking]
  face: puzzled
  emblem: thought
  object: wished
dream:
  verbs: dream
  idioms: have dream
  via: about, of
  face: sleeping
  emblem: thought
  object: wished
want:
  verbs: want, need, wish, desire, long, hope, fancy, crave, yearn
  via: for
  poses: [clapping]
  object: wished
miss:
  verbs: miss
  face: sad
  emblem: hearts
  object: wished
solve:
  verbs: solve, invent, figure out, find out, realize, realise
  idioms: have idea, get idea
  poses: [raising]
  face: happy
  emblem: idea
like:
  verbs: like, enjoy, prefer, appreciate
  face: happy
  emblem: thumbs_up
  object: faced
love:
  verbs: love, adore, cherish
  poses: [clapping]
  face: loving
  emblem: hearts
  object: faced
hate:
  verbs: hate, dislike, detest, despise
  poses: [cross]
  face: angry
  emblem: thumbs_down
  object: faced
fear:
  verbs: fear, dread, panic, worry
  via: about
  poses: [surprised]
  face: scared
  emblem: sweat
  object: faced
smile:
  verbs: smile, grin, beam
  via: at
  face: happy
  object: faced
laugh:
  verbs: laugh, giggle, chuckle, cackle
  via: at
  poses: [singing]
  face: laughing
  emblem: laugh
  object: faced
cry:
  verbs: cry, weep, sob, wail, whimper, mourn, grieve
  poses: [crying]
  face: crying
  emblem: tears
  object: null
blink:
  verbs: blink, wink
  via: at
  face: sleeping
  emblem: eye
  object: faced
blush:
  verbs: blush
  poses: [thinking]
  face: happy
  emblem: hot
  object: null
frown:
  verbs: frown, scowl, glare, sulk, pout
  via: at
  poses: [cross]
  face: angry
  object: faced
sigh:
  verbs: sigh
  poses: [shrugging]
  face: tired
  emblem: wind
  object: null
gasp:
  verbs: gasp
  via: at
  poses: [surprised]
  face: surprised
  emblem: exclamation
  object: faced
cheer:
  verbs: cheer, rejoice, cheer on
  via: for
  poses: [cheering]
  face: laughing
  emblem: shout
  object: faced
celebrate:
  verbs: celebrate, party, graduate
  idioms: have party, throw party, give party
  poses: [cheering]
  face: laughing
  emblem: confetti
  object: null
clap:
  verbs: clap, applaud
  idioms: clap hand
  via: for
  poses: [clapping]
  face: happy
  emblem: bang
  object: faced
win:
  verbs: win, triumph, conquer, defeat, score
  poses: [cheering]
  face: happy
  emblem: trophy
  object: owned
scare:
  verbs: scare, frighten, terrify, horrify, haunt, spook, alarm
  poses: [cheering]
  face: angry
  emblem: exclamation
  object: faced
  effect: {poses: [surprised], face: scared, emblem: sweat}
surprise:
  verbs: surprise, amaze, astonish, startle, shock, stun
  poses: [cheering]
  face: happy
  object: faced
  effect: {poses: [surprised], face: surprised, emblem: exclamation}
annoy:
  verbs: annoy, bother, irritate, disturb, pester, interrupt
  poses: [dancing]
  face: laughing
  object: faced
  effect: {poses: [cross], face: angry, emblem: anger}
upset:
  verbs: upset, disappoint, sadden
  poses: [cross]
  object: faced
  effect: {face: sad, emblem: tears}
bore:
  verbs: bore, tire
  poses: [talking]
  face: talking
  object: faced
  effect: {face: tired, emblem: zzz}
confuse:
  verbs: confuse, puzzle, bewilder, trick, fool
  poses: [shrugging]
  face: happy
  object: faced
  effect: {poses: [shrugging], face: puzzled, emblem: question}

# Together
hug:
  verbs: hug, cuddle, embrace, snuggle
  poses: [hugging]
  face: loving
  emblem: hearts
  effect: {face: happy}
kiss:
  verbs: kiss
  face: loving
  emblem: hearts
  effect: {face: loving}
marry:
  verbs: marry, wed
  face: loving
  emblem: confetti
  effect: {face: loving, emblem: hearts}
help:
  verbs: help, assist, aid, support, help out, volunteer
  poses: [giving]
  face: happy
  emblem: help
  effect: {face: happy}
rescue:
  verbs: rescue, save, free, release, liberate
  poses: [running, catching]
  emblem: help
  effect: {face: happy}
care:
  verbs: care, look after, take care, care for, babysit, tend, comfort, console, soothe, cheer up
  via: for, of
  poses: [hugging]
  face: happy
  emblem: help
  effect: {face: happy}
heal:
  verbs: heal, cure, treat, nurse, bandage
  poses: [holding]
  emblem: help
  tool: first_aid_kit
  effect: {emblem: sparkles}
vaccinate:
  verbs: vaccinate, inject, immunize, immunise
  idioms: give injection, give shot, give jab, give vaccination, give vaccine
  poses: [holding]
  tool: vaccine
  effect: {face: surprised}
  setting: hospital
arrest:
  verbs: arrest
  poses: [pointing]
  face: angry
  emblem: lock
  effect: {poses: [surprised], face: sad}
tickle:
  verbs: tickle
  poses: [catching]
  face: laughing
  effect: {face: laughing, emblem: laugh}
  is_intimate: true

# The body
sneeze:
  verbs: sneeze, cough, sniffle, hiccup
  idioms: blow nose, catch cold, have cold, have cough
  poses: [eating]
  face: sick
  emblem: wind
  object: null
ache:
  verbs: ache, itch
  idioms: have headache, have toothache, have stomachache, have fever, have flu
  poses: [crying]
  face: sick
  emblem: stars
  object: null
faint:
  verbs: faint, pass out
  poses: [lying]
  face: sick
  emblem: stars
  object: null
shiver:
  verbs: shiver, tremble, shudder, quiver
  poses: [hugging]
  face: scared
  emblem: cold
  object: null
sweat:
  verbs: sweat, pant, puff
  poses: [bending]
  face: tired
  emblem: sweat
  object: null
blow:
  verbs: blow, blow out, breathe, exhale, inflate
  poses: [singing]
  face: talking
  emblem: wind
  is_harmful: true
bathe:
  verbs: bathe, soak
  idioms: take bath, have bath
  poses: [sitting]
  face: happy
  emblem: bubbles
  doer: in
  prop: bathtub
  setting: bathroom
  is_harmful: true
shower:
  verbs: shower
  idioms: take shower, have shower
  poses: [cheering]
  face: happy
  emblem: drops
  doer: in
  prop: shower
  setting: bathroom
  is_harmful: true
wash:
  verbs: wash, wash up, rinse, scrub, shampoo
  idioms: give bath, wash hand, wash face, wash hair, do dish, do washing, do laundry
  poses: [writing]
  emblem: bubbles
  tool: sponge
  effect: {emblem: bubbles}
  is_intimate: true
brush teeth:
  verbs: floss
  idioms: brush tooth, clean tooth, wash tooth
  poses: [eating]
  emblem: bubbles
  object: null
  tool: toothbrush
brush:
  verbs: brush, comb, groom
  idioms: brush hair, comb hair, do hair
  poses: [phoning]
  emblem: sparkles
  tool: brush
  is_intimate: true
dry:
  verbs: dry, dry off, wipe, wipe up
  poses: [holding]
  emblem: wind
  tool: towel
  is_intimate: true

# Work at home and outside
clean:
  verbs: clean, clean up, tidy, tidy up, dust, clear, clear up, clear away, organize, organise, arrange, rearrange, sort
  idioms: do housework, do cleaning, do chore
  poses: [writing]
  emblem: sparkles
  tool: sponge
  effect: {emblem: sparkles}
  is_intimate: true
sweep:
  verbs: sweep, sweep up
  poses: [sweeping]
  emblem: dust
  tool: broom
  is_harmful: true
mop:
  verbs: mop, mop up
  poses: [sweeping]
  emblem: drops
  tool: mop
  is_harmful: true
vacuum:
  verbs: vacuum, hoover
  poses: [sweeping]
  emblem: wind
  tool: vacuum_cleaner
  is_harmful: true
iron:
  verbs: iron
  idioms: do ironing
  poses: [holding]
  emblem: steam
  prop: shirt
  tool: iron
  is_harmful: true
sew:
  verbs: sew, stitch, embroider
  poses: [writing]
  emblem: snip
  tool: needle
  is_harmful: true
knit:
  verbs: knit, weave, crochet
  poses: [reading]
  emblem: spin
  tool: wool
  is_harmful: true
work:
  verbs: work, toil, labour, labor
  idioms: do work, do job
  poses: [writing]
  emblem: gears
  via: "on"
  suits_things: true
make:
  verbs: make, create, produce, craft, manufacture, prepare, form, shape
  poses: [catching]
  face: happy
  emblem: gears
  effect: {emblem: sparkles}
build:
  verbs: build, construct, assemble, rebuild, put together
  poses: [hammering]
  emblem: gears
  tool: hammer
  effect: {emblem: sparkles}
  is_harmful: true
fix:
  verbs: fix, repair, mend, restore, adjust, service
  poses: [kneeling, holding]
  emblem: gears
  tool: screwdriver
  effect: {emblem: tick}
  is_harmful: true
hammer:
  verbs: hammer, nail
  poses: [hammering]
  emblem: bang
  tool: hammer
  is_harmful: true
saw:
  verbs: saw
  poses: [pushing]
  emblem: dust
  prop: log
  tool: saw
  is_harmful: true
cut:
  verbs: cut, snip, trim, clip, cut out, cut up
  poses: [holding]
  emblem: snip
  tool: scissors
  is_harmful: true
  is_of_food: true
chop:
  verbs: chop, chop down, cut down, chop up, split
  poses: [hammering]
  tool: axe
  effect: {emblem: crack}
  is_harmful: true
  is_of_food: true
glue:
  verbs: glue, stick, paste, tape
  poses: [clapping]
  emblem: drops
  locates_object: true
  is_harmful: true
dig:
  verbs: dig, burrow, shovel, excavate
  poses: [digging, sweeping]
  emblem: dirt
  prop: hole
  tool: spade
  is_harmful: true
bury:
  verbs: bury
  poses: [digging, sweeping]
  emblem: down
  tool: spade
  effect: {emblem: dirt}
  locates_object: true
  is_harmful: true
plant:
  verbs: >-
    plant, sow, garden, cultivate, farm, weed, grow flower, grow plant, grow tree, grow vegetable, grow tomato,
    grow carrot, grow potato
  idioms: do gardening
  poses: [kneeling, holding]
  emblem: dirt
  prop: seedling
  tool: trowel
  setting: garden
  locates_object: true
  is_harmful: true
water:
  verbs: water, sprinkle, spray
  poses: [giving]
  emblem: drops
  prop: flower
  tool: watering_can
  effect: {emblem: drops}
rake:
  verbs: rake, rake up
  poses: [sweeping]
  prop: pile_of_leaves
  tool: rake
  is_harmful: true
mow:
  verbs: mow, cut grass
  poses: [pushing]
  emblem: snip
  prop: grass
  tool: lawnmower
  is_harmful: true
fish:
  verbs: fish, catch fish
  via: for
  poses: [holding]
  emblem: splash
  object: faced
  tool: fishing_rod
  setting: lake
  is_harmful: true
decorate:
  verbs: decorate, adorn
  poses: [raising]
  face: happy
  emblem: confetti
  effect: {emblem: sparkles}
measure:
  verbs: measure, weigh
  poses: [holding]
  emblem: numbers
  tool: ruler
buy:
  verbs: buy, purchase, rent, hire
  poses: [holding]
  face: happy
  emblem: coins
  object: owned
pay:
  verbs: pay, spend money, repay
  via: for
  poses: [giving]
  emblem: coins
  object: faced
  tool: money
sell:
  verbs: sell, auction, advertise
  poses: [raising]
  face: talking
  emblem: coins
  object: held
shop:
  verbs: shop
  idioms: do shopping
  via: for
  poses: [walking, pushing]
  emblem: coins
  object: wished
  tool: trolley
  setting: shop

# School and art
read:
  verbs: read, read out, skim, browse, reread
  poses: [reading]
  emblem: abc
  object: held
  prop: book
  effect: {poses: [open]}
  is_harmful: true
write:
  verbs: >-
    write, write down, note, note down, sign, mark, tick, copy, spell, rewrite, underline, fill in, fill out, jot, list
  idioms: take note, make note
  poses: [writing]
  emblem: scribble
  prop: paper
  tool: pen
type:
  verbs: type, email, program, programme, code, download, upload, print, use computer, use laptop
  idioms: send email, write email, check email, surf internet
  poses: [carrying]
  emblem: abc
  prop: laptop
learn:
  verbs: learn, revise, memorize, memorise, do homework
  idioms: >-
    take test, take exam, do test, have lesson, study english, study math, study maths, study history, study science,
    study lesson
  poses: [writing]
  face: puzzled
  emblem: abc
  prop: book
  tool: pencil
teach:
  verbs: teach, instruct, educate, lecture, coach, tutor
  idioms: give lesson
  poses: [pointing]
  face: talking
  emblem: abc
  object: faced
count:
  verbs: count, calculate, add, add up, subtract, multiply, divide
  idioms: do sum, do math, do maths
  poses: [pointing]
  face: puzzled
  emblem: numbers
  object: faced
experiment:
  verbs: experiment, test
  idioms: do experiment
  poses: [raising]
  face: puzzled
  emblem: bubbles
  tool: test_tube
  is_harmful: true
draw:
  verbs: draw, sketch, doodle, scribble, illustrate, design, trace, colour, color, colour in, color in
  poses: [writing]
  face: happy
  emblem: scribble
  prop: picture
  tool: crayon
paint:
  verbs: paint, dye
  poses: [giving]
  face: happy
  emblem: paint
  prop: easel
  tool: paintbrush
  effect: {emblem: paint}
  is_intimate: true
sing:
  verbs: sing, chant, hum, rap, chirp, tweet, yodel
  idioms: sing song
  poses: [singing]
  face: talking
  emblem: notes
  object: null
whistle:
  verbs: whistle
  poses: [eating]
  emblem: notes
  object: null
perform:
  verbs: perform, act, entertain, rehearse, pose
  poses: [singing]
  face: happy
  emblem: sparkles
  object: null
  setting: stage

# Play
play:
  verbs: play, frolic, romp
  idioms: have fun
  via: with
  poses: [jumping, cheering]
  face: laughing
play music:
  verbs: strum, play guitar, play violin, play banjo, play harp, play cello, play accordion, play instrument
  idioms: play music, play song, play tune, make music
  poses: [carrying]
  face: happy
  emblem: notes
  object: held
  prop: guitar
  is_harmful: true
play piano:
  verbs: play piano, play keyboard, play organ
  poses: [carrying]
  face: happy
  emblem: notes
  prop: piano
toot:
  verbs: >-
    toot, play trumpet, play flute, play saxophone, play trombone, play recorder, play horn, blow trumpet, blow horn
  poses: [eating]
  face: happy
  emblem: notes
  object: held
  prop: trumpet
  is_harmful: true
drum:
  verbs: drum, play drum, beat drum, bang drum
  poses: [hammering]
  face: happy
  emblem: notes
  prop: drum
  is_harmful: true
play game:
  verbs: play chess, play card, play checker, play draught, play domino, play dice, do puzzle, do jigsaw
  poses: [kneeling, thinking]
  face: happy
  emblem: thought
bat:
  verbs: bat, play baseball, play cricket
  poses: [throwing]
  emblem: bang
  object: thrown
  prop: baseball
  tool: bat
  is_harmful: true
  locates_object: true
play tennis:
  idioms: play tennis, play badminton, play squash
  poses: [raising]
  face: happy
  emblem: speed
  object: thrown
  prop: tennis_ball
  tool: racket
bounce:
  verbs: bounce, dribble, play basketball, play volleyball, play handball
  poses: [jumping, giving]
  face: happy
  emblem: up
  object: dropped
  is_rough: true
  suits_things: true
skip:
  verbs: skip
  idioms: jump rope, skip rope
  poses: [jumping]
  face: happy
  emblem: spin
  object: null
  tool: rope
  is_airborne: true
fly kite:
  verbs: fly kite
  poses: [raising]
  face: happy
  emblem: wind
  object: above
  prop: kite
juggle:
  verbs: juggle
  poses: [shrugging]
  face: happy
  emblem: spin
  object: overhead
  prop: ball
  is_rough: true
splash:
  verbs: splash, squirt, splatter
  poses: [jumping]
  face: laughing
  emblem: splash
  effect: {emblem: drops}
enchant:
  verbs: enchant, bewitch, conjure, transform
  idioms: do magic, cast spell, do trick
  poses: [raising]
  emblem: magic
  object: faced
  tool: wand
  effect: {emblem: magic}

# Slapstick
kick:
  verbs: kick, play football, play soccer
  poses: [kicking]
  emblem: bang
  object: kicked
  effect: {face: surprised}
  is_rough: true
  locates_object: true
hit:
  verbs: hit, beat, punch, slap, strike, thump, bash, whack, bonk, knock down, knock over
  poses: [hammering]
  face: angry
  emblem: bang
  effect: {face: surprised, emblem: stars}
  is_rough: true
  suits_things: true
scratch:
  verbs: scratch, claw, pinch, sting
  poses: [catching]
  face: angry
  emblem: scribble
  effect: {face: surprised}
  is_rough: true
stamp:
  verbs: stamp, stomp, trample, tread, step on
  via: "on"
  poses: [kicking]
  face: angry
  emblem: dust
  doer: "on"
  effect: {emblem: stars}
  is_rough: true
attack:
  verbs: attack, ambush
  poses: [running, catching]
  face: angry
  emblem: anger
  effect: {poses: [surprised], face: scared}
  is_rough: true
fight:
  verbs: fight, wrestle, battle, brawl
  idioms: have fight
  via: with, against
  poses: [pushing]
  face: angry
  emblem: dust
  effect: {poses: [pushing], face: angry}
  is_rough: true
crash:
  verbs: crash, bump, collide, ram
  via: into, with, against
  poses: [falling]
  face: surprised
  emblem: bang
  effect: {face: surprised, emblem: stars}
  is_rough: true
  suits_things: true
break:
  verbs: break, smash, crack, shatter, snap, damage, destroy, wreck, ruin, demolish, break down
  poses: [hammering]
  face: surprised
  emblem: crack
  effect: {emblem: crack}
  is_harmful: true
  suits_things: true
tear:
  verbs: tear, rip, tear up, rip up, shred
  poses: [pulling]
  emblem: crack
  object: held
  effect: {emblem: crack}
  is_harmful: true
burst:
  verbs: burst, pop, explode, erupt
  poses: [surprised]
  face: surprised
  emblem: bang
  effect: {emblem: bang}
  is_harmful: true
  suits_things: true
dirty:
  verbs: dirty, stain, soil, mess, mess up, pollute
  idioms: make mess
  poses: [shrugging]
  emblem: dirt
  effect: {emblem: dirt}
  is_rough: true

# Changes
burn:
  verbs: burn, scorch
  poses: [surprised]
  face: surprised
  emblem: hot
  effect: {emblem: hot}
  is_harmful: true
  suits_things: true
melt:
  verbs: melt, thaw, dissolve
  face: tired
  emblem: drops
  effect: {emblem: drops}
  is_harmful: true
  suits_things: true
freeze:
  verbs: freeze, cool, cool down
  poses: [hugging]
  face: surprised
  emblem: cold
  effect: {emblem: cold}
  is_harmful: true
  suits_things: true
shine:
  verbs: shine, glow, sparkle, glitter, twinkle, gleam, flash
  face: happy
  emblem: sparkles
  object: held
  suits_things: true
stink:
  verbs: stink, reek
  emblem: smell
  object: null
  suits_things: true
grow:
  verbs: grow, grow up, sprout, bloom, blossom, swell, expand
  poses: [cheering]
  emblem: up
  effect: {emblem: up}
  suits_things: true
shrink:
  verbs: shrink
  poses: [crouching]
  face: surprised
  emblem: down
  effect: {emblem: down}
  suits_things: true
