# The small words that hold a sentence together. patterns.py explains the notation.

THE: the, a, an, this, that, these, those, some, MY
MY: my, his, her, our, your, their
MYSELF: myself, himself, herself, yourself, ourselves, me
NUMBER: >-
  one, two, three, four, five, six, seven, eight, nine, ten, twelve, fifteen, twenty, thirty, forty, fifty,
  sixty, MANY
MANY: hundred, thousand, million, billion, trillion, infinite, unlimited, endless, countless
LINK: >-
  of, to, in, on, at, by, for, from, with, without, into, onto, over, under, above, below, behind, beside,
  near, next, through, across, around, along, past, between, against, toward, towards, off, out, up, down,
  inside, outside, about, like, as, and, or, but, so, then, if, when, while, because, until, before, after,
  which, who, where, than, using, beneath, upon
AFTER_NOUN: >-
  LINK, THE, away, again, back, now, here, there, apart, aside, open, high, alone, together, twice, once,
  first, forever, whole, dry, flat, hard, fast, tight, ready, too, all, just, right, straight, home, myself
AFTER_VERB: >-
  THE, over, across, through, into, onto, toward, towards, around, past, up, down, out, off, away, at, as,
  behind, under
AUXILIARY: be, have, can, could, will, would, should, must, may, might, do
DENIAL: no, not, never, without, nor, hate, fear, distrust, lack

# What may come between a subject and the verb that matters.
LEAD_IN: >-
  now, first, next, just, also, still, even, please, finally, simply, again, will, shall, can, must, should,
  ok, okay, yes, let 's, let us, let me, be going to, gonna, wanna, would like to, have to, got to,
  want|need|decide|choose|begin|start|continue|proceed|manage|plan|hope|intend|prepare to
THE_HERO: >-
  the|my|our brave|young|bold? hero|heroine|character|adventurer|player,
  the brave|young|bold? knight|warrior|ranger|wizard|rogue|paladin|fighter|dwarf|elf|traveller|traveler

# From here on, a clause no longer says what the character does.
NOT_FACT: >-
  say, tell, ask, shout, whisper, explain, claim, boast, promise, warn, describe, beg, order, sing, pray,
  joke, pretend, imagine, dream, wish, wonder, think, remember, believe, teach, try, attempt, threaten, watch,
  hear, notice, listen, search, see THE|him|them|it|what|where, look for|at|up, check, wait, hope, let, dare,
  challenge, offer, refuse, if, whether, like, as if|though, about, how, not, never, would, could, might,
  instead, without, picture|drawing|story|tale|shape|model|sketch of, draw|paint|sketch|carve a|an
REFUSAL: not, never, refuse, instead of, rather than, without, avoid, ignore

# Verbs that say how things are, and not what someone does.
STATE: >-
  like, love, hate, enjoy, prefer, adore, dislike, live, own, believe, know, need, want, miss, wish, hope,
  agree, disagree, mean, understand, forget, deserve, support, weigh, was|were born, come from,
  work as|at|in|for, study at|for|in, study ~ SUBJECT, think that|it|the|THE|they|he|she|we|you|i, used to,
  would, could, might, be THE|NUMBER|from|very|really|so|not|too|quite|good|bad|in|at|interested|married,
  be bored|happy|sad|fine|allergic|single, have THE|NUMBER|no|got|been|never|many,
  do? not like|love|enjoy|know|want|understand|care|have|think|live|work,
  give|tell|show|send|write|teach|recommend|help|find|get|make|bring me|us
NOT_STATE: >-
  have a|an|another quick|good|little|closer? look|drink|rest|seat|bite|sip|word|go|try|nap|swim|wash|chat|think,
  would like THE, want|need VERB
VERB: >-
  accept, admire, advance, aim, answer, apologise, apologize, apply, approach, arrange, ascend, ask, attach,
  attack, attempt, avoid, back, balance, bandage, bang, bargain, bark, bash, bathe, beat, beckon, become, beg,
  bend, bet, bind, bite, blast, blink, block, blow, board, boil, borrow, bounce, bow, brace, brandish, break,
  breathe, bribe, bring, brush, build, burn, bury, buy, call, calm, carry, carve, cast, catch, challenge,
  change, chant, charge, chase, chat, check, cheer, chew, choose, chop, circle, clap, clean, clear, climb,
  cling, close, collect, comb, come, comfort, command, compliment, conjure, continue, convince, cook, cough,
  count, cover, crack, crawl, create, creep, cross, crouch, crush, cry, cup, curl, cut, dance, dash, deal,
  defend, demand, descend, destroy, dig, dip, disappear, disarm, disguise, distract, dive, dodge, drag, drain,
  draw, dress, drink, drive, drop, drum, dry, duck, eat, empty, enter, equip, erase, escape, examine, explore,
  extinguish, face, fake, fall, fasten, feed, feel, fetch, fight, fill, find, fire, fish, fix, flap, flee,
  fling, flip, float, fly, fold, follow, force, free, freeze, gather, gaze, get, give, glance, glare, go,
  grab, grasp, greet, grin, grip, grow, guard, hammer, hand, hang, haul, head, heal, heat, help, hide, hit,
  hold, hop, hover, howl, hug, hum, hunt, hurl, hurry, ignore, imitate, insert, inspect, insult, introduce,
  investigate, invite, jam, join, juggle, jump, keep, kick, kill, kiss, kneel, knock, laugh, launch, lay,
  lead, lean, leap, leave, lend, let, levitate, lick, lie, lift, light, listen, load, lock, look, lower,
  lunge, make, march, mark, measure, meditate, melt, mend, mimic, mix, mount, move, murder, mutter, nod,
  nudge, observe, offer, open, order, pack, paddle, paint, park, parry, pass, pat, pause, pay, peek, peer,
  persuade, pet, phase, pick, pinch, place, plant, play, plead, pluck, plug, point, poke, polish, pour,
  practise, practice, praise, pray, prepare, press, pretend, promise, prop, protect, pry, pull, punch, push,
  put, question, race, raise, reach, read, recite, record, refuse, release, remove, repair, reply, rescue,
  rest, resurrect, retreat, return, revive, ride, ring, rip, rise, roar, rob, roll, row, rub, run, rush, sail,
  salute, save, say, scan, scare, scatter, scoop, scout, scrape, scratch, scream, search, seize, sell, send,
  set, shake, share, sharpen, shine, shoot, shout, shove, show, shrink, shrug, shut, sigh, signal, sing, sip,
  sit, sketch, skip, slam, slap, slash, slay, sleep, slice, slide, slip, smash, smear, smell, smile, snap,
  snatch, sneak, sniff, soar, speak, spin, spit, splash, split, spread, sprinkle, sprint, squeeze, stab,
  stack, stamp, stand, stare, start, stay, steal, steer, step, stick, stir, stomp, stop, stretch, strike,
  stroke, study, stuff, summon, surrender, swallow, swap, sweep, swim, swing, switch, take, talk, tame, tap,
  taste, tear, teleport, tell, test, thank, think, threaten, throw, thrust, tickle, tie, tip, tiptoe, torture,
  toss, touch, trace, track, trade, transform, travel, trick, trip, try, tuck, tug, turn, twist, type, unlock,
  unpack, unroll, untie, use, vanish, visit, wade, wait, wake, walk, wander, warm, warn, wash, watch, wave,
  wear, wedge, whisper, whistle, wield, wink, wipe, wrap, wrestle, write, yawn, yell

# Too common to tie a turn to a scene, even when the scene has them too.
COMMON: >-
  LINK, THE, AUXILIARY, NUMBER, MYSELF, i, you, he, she, it, we, they, him, them, us, its, 's, not, no, yes,
  what, why, how, there, here, all, any, every, each, other, another, more, most, much, many, very, too, only,
  just, also, still, ever, never, always, again, now, since, ago, last, first, somebody, someone, something,
  nobody, nothing, anyone, anything, everything, everyone, thing, people, way, time, day, night, year, week,
  morning, evening, today, good, bad, big, small, little, large, long, short, high, old, young, new, great,
  nice, kind, hard, cold, warm, hot, well, best, better, whole, full, same, few, lot, really, far, back, go,
  get, make, take, give, come, know, think, want, need, like, love, look, see, say, tell, ask, use, find, put,
  keep, let, try, help, learn, play, work, live, eat, read, write, watch, wait, stand, sit, turn, run, lead,
  wake, feel, seem, start, open, reach, within, world, home, heart, red, blue, green, black, white, name, own,
  main
