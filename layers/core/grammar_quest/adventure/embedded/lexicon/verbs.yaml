# The narrator's verbs. Where an action's `when` has one of these keys, any word after it will do.
attack: >-
  fight, hit, strike, kill, stab, slash, punch, kick, slay, smash, break, bash, beat, charge, shoot, slap,
  destroy, hurt, bang, wrestle, whack
buy: purchase, order, shop for, ask for, beg for
cast: chant, recite, conjure, invoke, perform, magic
catch: hook, fish, snag, retrieve, recover, fetch
climb: ascend, descend, scale, clamber, scramble, mount, go up, go down
continue: >-
  go on, carry on, move on, press on, keep going, keep walking, proceed, advance, onward, onwards, let's go,
  go now, go ahead
cross: get across, get over, pass
cut: slice, chop, hack, sever, tear, rip, snip
dance: twirl, spin, juggle, cartwheel, handstand, somersault, skip
draw: unsheathe, brandish, wield
drink: sip, gulp
eat: taste, bite, chew, swallow, devour, nibble, munch, snack, gobble, consume, lick
feed: nourish
free: release, untie, rescue, save, liberate, untangle, loosen, set free, let go, let out, undo
give: >-
  offer, hand over, hand him, hand her, hand the, hand my, hand it, present, share, lend, donate, gift, bribe,
  bring, hold out, pass him, pass her, let her have, let him have, let her keep
go: >-
  walk, run, enter, head, move, travel, follow, step, hurry, approach, come, get in, get into, get to, march,
  sneak, creep, crawl, tiptoe, rush, dash, wander, stroll, visit, venture, set off, set out, make my way,
  return, continue, proceed, ride, race, hike, journey, reach the, fly, chase
greet: >-
  hello, hi, hey, good morning, good evening, good day, greetings, wave, bow, introduce, salute, smile, nod,
  excuse me
guess: answer is, maybe, perhaps, it is, is it, you are, i think, solve
help: assist, aid, comfort, calm, reassure, console, soothe, cheer, befriend, make friends
hide: duck, crouch, take cover
hold: carry, grip, clutch
inventory: >-
  my bag, my pack, my backpack, my pockets, my belongings, my things, my items, what i have, what do i have,
  check my bag, look in my bag, look into my bag, look inside my bag, open my bag, search my bag,
  check my inventory, check my pockets, look at my inventory, open my inventory
jump: leap, hop, dive, vault, plunge, spring
knock: tap, rap, pound, drum
laugh: giggle, chuckle, grin, joke
depart: >-
  exit, go away, go out, get out, walk away, set off, set out, leave the, leave this, leave here, leave now,
  leave for, leave quietly, leave quickly, to leave
lift: raise, hold up, hoist
light: ignite, kindle, turn on, switch on, shine, illuminate, brighten
listen: hear, eavesdrop
look: >-
  examine, inspect, search, study, check, watch, observe, peer, peek, stare, glance, gaze, investigate,
  explore, see, scan, survey, find, seek, view, take a look, have a look, take a closer look
lower: let down, drop, dangle, get her down, get him down
mend: fix, repair, patch, restore, rebuild, glue
open: unlock, unbolt, pick the lock
pay: bribe, tip
play: strum
pray: meditate, kneel
pull: drag, tug, haul, yank
push: shove, press, force
put: place, set, lay, drop, insert, stick, slide, pack
read: browse, leaf through
return: turn back, turn around, retreat, go back, head back
ring: sound, toll, chime, shake, swing the bell, jingle, clang
show: display, reveal
sing: hum, whistle, song, croon, serenade, melody, tune
smell: sniff
swap: trade, exchange, barter
swim: wade, paddle, bathe, dive
take: >-
  pick, grab, get, collect, gather, pluck, snatch, seize, steal, fetch, borrow, keep, pocket, remove, harvest,
  carry, accept
talk: >-
  ask, say, speak, tell, chat, question, shout, call, whisper, yell, answer, reply, explain, beg, thank,
  persuade, convince, promise, request, inquire, enquire, discuss, negotiate, apologize, apologise, respond,
  scream, please, sorry, interview, cry out, argue, threaten, warn
teach: instruct, train, how to
think: wonder, consider, ponder, remember, plan, imagine
throw: toss, hurl, fling, flip, lob, chuck
tie: attach, fasten, knot, secure, bind, loop, wrap, fix
touch: pet, pat, stroke, hug, feel, cuddle, tickle, poke, rub, kiss, scratch, embrace
try: test, attempt
turn: twist, rotate
use: apply, try, activate, employ
wait: rest, sit, sleep, stay, pause, lie down, relax, nap, stand, camp, count
wake: awaken, rouse
