# Kinds of verb. `knowledge.py` explains each list. Model-written.

speaking: >-
  say, ask, tell, talk, speak, chat, shout, call, call out, whisper, yell, answer, reply, respond, explain, beg, thank,
  greet, promise, request, inquire, enquire, apologize, apologise, scream, warn, persuade, convince, question, introduce,
  suggest, invite, agree, guess, boast, shout out, cry out, repeat, mention
states: >-
  be, have, like, love, hate, know, need, want, think, believe, feel, hope, wish, wonder, remember, forget, understand,
  seem, mean, prefer, suppose, imagine, dream, consider, pretend, worry, fear, miss, live, hear, see, mind, care, refuse, bet
resolving: want, decide, like, choose, intend
receiving: have, take, keep, use, want, like, borrow, eat, accept, try, need, get, hold
using: >-
  use, give, offer, hand, hand over, show, throw, toss, feed, wield, swing, draw, wave, fire, shoot, aim, load, raise, ride,
  insert, blow, play, light, drink, eat, take out, pull out, get out, put on, hold up, lend, share, pay, swap, trade, wear
seeking: look, search, find, seek, buy, order, ask, need, make, build, miss, lose, forget, wait, check, describe, call
heaving: >-
  lift, lift up, pick up, carry, throw, toss, hurl, juggle, balance, uproot, swallow, eat, devour, drink, drink up, flip,
  fold, fold up, roll, roll up, bend, twist, spin, squeeze, squash, crush, flatten, melt, freeze, stretch, wear, put on, put,
  pack, stuff, move, drag, pull out, pull up, pull down, push over, knock down, knock over, blow away, blow, blow down,
  split, tear, rip, snap, destroy, boil, drain, dry, dry up, empty, raise, hold up, tie, wrap, pour, suck, reverse, part, turn
admiring: >-
  look, watch, see, count, admire, study, observe, examine, search, check, scan, follow, face, greet, wake, wake up, draw,
  enjoy, feel, smell, hear, explore, enter, light, light up, avoid, save, welcome, ignore, leave, thank, find, make,
  approach, notice, spend, brave, fear, chase away, help, give, show, clear, illuminate, brighten, inspect, name, wish
marvels: >-
  teleport, levitate, shapeshift, morph, conjure, summon, resurrect, reanimate, hypnotize, hypnotise, bewitch, enchant,
  clone, duplicate, shrink, vanish, disappear, evaporate, materialize, reappear, phase, rewind, regrow, time travel,
  transform, multiply, dissolve, disintegrate, inflate
flying: fly, soar, hover, float, fly up, fly away, float up, fly off, fly over
cheating: steal, rob, pickpocket, swindle, blackmail, cheat, betray
hurting: >-
  kick, punch, slap, stab, kill, beat, strangle, attack, poison, hit, hurt, mock, drown, torture, murder, bully, burn, burn down
fates: die, explode, surrender, vanish, disappear, obey, worship, crown
