# Where an action's `when` starts with one of these keys, any verb after it will do. The model finds further ones.
attack: >-
  fight, hit, strike, kill, stab, slash, punch, kick, slay, smash, break, bash, beat, charge, shoot, slap,
  destroy, hurt, bang, wrestle, whack
buy: purchase, order, shop for, ask for, beg for
cast: chant, recite, conjure, invoke, perform, magic
catch: hook, fish, snag, retrieve, recover, fetch
climb: ascend, descend, scale, clamber, scramble, mount, go up, go down
continue: go on, carry on, move on, press on, keep going, proceed, advance, go ahead, walk on, go forward
cross: get across, get over, pass
cut: slice, chop, hack, sever, tear, rip, snip
dance: twirl, spin, juggle, cartwheel, handstand, somersault, skip
draw: unsheathe, brandish, wield
drink: sip, gulp
eat: taste, bite, chew, swallow, devour, nibble, munch, snack, gobble, consume, lick
feed: nourish
free: release, untie, rescue, save, liberate, untangle, loosen, set free, let go, let out, undo
give: offer, hand, present, share, lend, donate, gift, bribe, bring, hold out, pass, deliver
go: >-
  walk, run, enter, head, move, travel, follow, step, hurry, approach, come, get in, get into, get to, march,
  sneak, creep, crawl, tiptoe, rush, dash, wander, stroll, visit, venture, set off, set out, make my way, feel my way,
  return, continue, proceed, ride, race, hike, journey, reach, fly, chase,
  sprint, jog, trot, stride, bolt, dart, scurry, scamper, trudge, trek, slip out, slip in, slip through, squeeze through,
  take the path, take the road, take the way
greet: wave, bow, introduce, salute, smile, nod, meet, shake hands
guess: solve
help: assist, aid, comfort, calm, reassure, console, soothe, cheer, befriend, make friends
hide: duck, crouch, take cover
hold: carry, grip, clutch
jump: leap, hop, dive, vault, plunge, spring
knock: tap, rap, pound, drum
laugh: giggle, chuckle, grin, joke
depart: leave, exit, go away, go out, get out, walk away, walk out, set off, set out
lift: raise, hold up, hoist
light: ignite, kindle, turn on, switch on, shine, illuminate, brighten
listen: hear, eavesdrop
look: >-
  examine, inspect, search, study, check, watch, observe, peer, peek, stare, glance, gaze, investigate,
  explore, see, scan, survey, find, seek, view, take a look, have a look, take a closer look, admire
lower: let down, drop, dangle, get down
mend: fix, repair, patch, restore, rebuild, glue
open: unlock, unbolt, pick the lock
pay: bribe, tip
play: strum
pray: meditate, kneel
pull: drag, tug, haul, yank
push: shove, press, force
put: place, set, lay, drop, insert, stick, slide, pack
read: browse, skim, leaf through
return: turn back, turn around, retreat, go back, head back, come back, walk back, run back
ring: sound, toll, chime, shake, swing the bell, jingle, clang
show: display, reveal
sing: hum, whistle, croon, serenade
smell: sniff
swap: trade, exchange, barter
swim: wade, paddle, bathe, dive
take: >-
  pick, grab, get, collect, gather, pluck, snatch, seize, steal, fetch, borrow, keep, pocket, remove, harvest,
  carry, accept
talk: ask, say, speak, tell, chat, discuss, negotiate, interview, argue, threaten
teach: instruct, train, explain, show how
think: wonder, consider, ponder, remember, plan, imagine
throw: toss, hurl, fling, flip, lob, chuck
tie: attach, fasten, knot, secure, bind, loop, wrap, fix
wear: put on, dress
touch: pet, pat, stroke, hug, feel, cuddle, tickle, poke, rub, kiss, scratch, embrace
try: test, attempt
turn: twist, rotate
use: apply, try, activate, employ
wait: rest, sit, sleep, stay, pause, lie down, relax, nap, stand, camp, count
wake: awaken, rouse
