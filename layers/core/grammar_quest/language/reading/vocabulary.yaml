# The few classes of words that a parse can't tell apart. All are lemmas. Model-written.

colours:
  red: red, scarlet, crimson, maroon
  orange: orange, ginger
  yellow: yellow, blond, blonde
  green: green, emerald, lime
  blue: blue, navy, turquoise
  purple: purple, violet, lilac
  pink: pink
  brown: brown, beige, tan
  black: black
  white: white
  grey: grey, gray
  gold: gold, golden
  silver: silver
sizes:
  tiny: tiny, miniature, mini, teeny
  small: small, little, short
  big: big, large, tall, high, long, fat, wide
  huge: huge, giant, enormous, gigantic, massive, colossal
moods:
  happy: happy, glad, cheerful, pleased, delighted, joyful, excited, proud, friendly, merry, thrilled, content, satisfied
  sad: sad, unhappy, upset, miserable, lonely, disappointed, sorry, gloomy, depressed, heartbroken
  angry: angry, mad, furious, cross, annoyed, grumpy, fierce, jealous, frustrated, scary
  surprised: surprised, shocked, amazed, astonished, startled, stunned
  scared: scared, afraid, frightened, terrified, nervous, worried, anxious, horrified
  puzzled: puzzled, confused, curious, lost, suspicious, thoughtful
  tired: tired, sleepy, exhausted, bored, lazy, weary
  asleep: asleep
  loving: loving, fond, romantic
  sick: sick, ill, dizzy, unwell
  hungry: hungry, starving
  thirsty: thirsty
  cold: cold, freezing, frozen
  hot: hot, warm

numbers:
  {zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11,
   twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19,
   twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90}
multipliers: {dozen: 12, hundred: 100, thousand: 1000, million: 1000000}
# Before a noun, or before "of" and a noun.
exact_amounts: {"no": 0, none: 0, both: 2, pair: 2, couple: 2, single: 1}
vague_amounts:
  {few: 3, several: 4, many: 7, lot: 7, plenty: 7, numerous: 7, load: 7, group: 5, crowd: 9, herd: 6, flock: 6, pack: 5,
   team: 5, bunch: 5, pile: 5, heap: 5, stack: 4, row: 4, line: 4, number: 4, dozen: 10, hundred: 10, thousand: 10}
# "A piece of cake" is cake, and "a glass of milk" is milk.
portions: piece, slice, bit, kind, sort, type, part, loaf, bar, sheet, drop, bite, scoop, some, all, each, most, set, half
containers: cup, glass, mug, bottle, bowl, plate, dish, box, bag, basket, bucket, jar, pot, can, carton, packet, chest, tray

# "In front of", "to the left of", "at the top of": the noun makes the preposition.
sides:
  {front: in front of, top: "on", left: left of, right: right of, middle: in, centre: in, center: in, back: behind,
   side: beside, edge: beside, end: beside, corner: in, bottom: beside, foot: beside}

# A verb's complement takes its force from the verb.
forces:
  wished: want, wish, hope, dream, plan, need, decide, intend, promise, expect
  supposed: think, believe, imagine, guess, suppose, suspect, pretend, remember, fear, worry
  reported: say, tell, shout, whisper, scream, cry, yell, reply, answer, explain, announce, call, order, warn, claim
  asked: ask, wonder, beg, invite
  denied: refuse, forget, fail, avoid, deny, stop
# Their object is the doer of the verb after it: "tells the dog to sit".
directing: tell, ask, order, beg, invite, warn, help, teach, allow, force, persuade, remind, encourage
# So is theirs, of an -ing form or a bare verb: "sees a mouse eating".
perceiving: see, watch, find, spot, notice, hear, discover, catch, observe, leave, keep
# Their subject has somebody else do the verb after them: "lets the dog sit".
causing: let, make, have, get
preventing: stop, prevent, keep
causes: because, since, after
# These only lead on to the verb after them.
leading: go, try, start, begin, keep, continue, have, get, use, seem, appear, manage, be, finish, attempt, make, let, practise, practice,
  learn
# After "would", these wish.
liking: like, love, prefer
# After "I", "we" or "you", these are the writer's way into the picture.
hedges: think, guess, believe, suppose, see, notice
naming: call, name
linking: be, become, look, seem, feel, get, turn, grow, appear, stay, remain, sound
conditions: if, unless
doubtful_modals: would, might, may

# Nouns for a part in the story rather than a look. With "the" or an owner, they mean someone who is there.
roles: >-
  friend, visitor, guest, stranger, newcomer, suspect, thief, culprit, neighbour, neighbor, companion, partner, enemy,
  hero, character, creature, intruder, host, owner, traveller, traveler, pair, couple, duo, mate, buddy, pal, rival,
  winner
everybody: everyone, everybody, both, all
anybody: someone, somebody, anyone, anybody
nobody: nobody, nothing, none, noone
other: another, other, second, third, different

pronouns:
  he: he, him, his, himself
  she: she, her, hers, herself
  it: it, its, itself
  they: they, them, their, theirs, themselves
  i: i, me, my, mine, myself
  we: we, us, our, ours, ourselves
  you: you, your, yours, yourself, yourselves
# The "it" before these stands for nothing.
impersonal: be, rain, snow, seem, look, get, become, start, begin, stop, take
# After other prepositions, as in "looks at him", a pronoun doesn't mean the subject.
place_prepositions: on, in, under, behind, beside, near, above, below, over, inside, around, into, onto, of, than, as
# A nurse or a pirate can be he or she, however they are drawn. These can't.
gendered: >-
  boy, girl, man, woman, mother, father, grandma, grandpa, king, queen, prince, princess, wizard, witch, cowboy, waitress
