# Deeds that take magic, and deeds that nobody can do. patterns.py explains the notation.

SKY_BODY: >-
  sun, moon, star, planet, mars, jupiter, saturn, venus, galaxy, universe, outer? space, orbit, black hole,
  rainbow
LANDSCAPE: >-
  mountain, hill, volcano, island, continent, ocean, sea, lake, river, forest, desert, valley, cliff, glacier,
  world
BUILDING: >-
  castle, tower, house, palace, temple, church, cathedral, fortress, tavern, inn, building, village, town,
  city, kingdom, barn, cottage, mill, library, dungeon, lighthouse, bakery, bridge, ship, cave, crypt
HUGE: SKY_BODY, LANDSCAPE, BUILDING, elephant, whale, NUMBER ton|tonne
HEAVE: >-
  lift, pick up, carry, throw, toss, hurl, fling, hoist, heave, juggle, balance, uproot, swallow, eat, devour,
  inhale, flip, pocket, fold, drag, tow, haul, rip, snap, bend, twist, spin, squeeze, squash, flatten, melt,
  freeze, shrink, stretch, vaporize, vaporise, disintegrate
HANDLE_ROUGHLY: >-
  HEAVE, grab, catch, hold, pull, push, move, steal, pluck, take, lasso, punch, kick, hit, strike, stab,
  slice, cut, touch, hug, kiss, lick, bite, drink, breathe in, put, tie, ride, shake, squeeze, stop, tear,
  paint, replace, sit|stand|land|walk|dance|sleep on, visit, reach $
OUT_OF_REACH: >-
  sun, moon, planet, mars, jupiter, saturn, venus, galaxy, universe, rainbow, comet, the star|cloud|sky,
  a star|cloud
RUIN: >-
  destroy, smash, break, split, cut, chop, slice, shatter, crack, tear, level, demolish, topple, flood, burn,
  blow, knock, punch, kick, crush, wipe, erase
SOLID: wall, rock, stone, mountain, ground, floor, ceiling, earth
WORLD_WIDE: >-
  in|of|on the whole|entire? world|universe|earth|kingdom|land, ever written|made|known, in existence
IN_NO_TIME: >-
  with|using|in just|only? one|a|MY single|little? finger|pinky|breath|thought|sneeze|blink|glance|gulp|sip|snap|mind|whisper,
  with|in just|only? one|a single? punch|kick|leap|jump|bound|bite|blow|swing|stroke|step|word|shout|second|flick|tap,
  instantly
EFFORTLESSLY: >-
  IN_NO_TIME, with|using just|only? one hand|arm, with MY bare? hand|fist|teeth|eyes|voice|sword|head,
  by myself, over|above MY head
MOMENT: a|an|NUMBER single|few|split? second|minute|instant|blink|heartbeat|moment
DISTANCE: mile, kilometre, kilometer, km, league
CREATURE: >-
  dragon, bird, eagle, hawk, owl, raven, crow, bat, wolf, bear, lion, tiger, cat, dog, fox, horse, mouse, rat,
  frog, toad, snake, fish, shark, whale, spider, ant, bee, fly, butterfly, pig, sheep, cow, chicken, rabbit,
  monkey, elephant, dinosaur, unicorn, phoenix, giant, monster, ghost, vampire, werewolf, demon, angel, god,
  goddess, animal
SUBSTANCE: >-
  gold, diamond, stone, smoke, mist, fog, gas, water, wine, ice, fire, flame, dust, air, cloud, cheese,
  chocolate, liquid, energy
VITAL_PART: head, heart, brain, skin, skeleton

BEYOND_ANYONE: >-
  jump|leap|hop|fly|climb|walk|run|swim|go|teleport|travel|ride|sail|throw|toss|hurl|kick|punch|launch|build|stretch ... to|onto|into|over the? SKY_BODY .,
  HANDLE_ROUGHLY ~ OUT_OF_REACH ., tie|wrap|throw|loop ... around|round ~ OUT_OF_REACH .,
  grab|pluck|pull|take|catch|pick ~ star|cloud|rainbow ... sky, turn|change the? night|day|winter into|to,
  make it day|daytime|morning|night|summer,
  learn|read|know|count|memorize|memorise|collect every|all ... WORLD_WIDE, die and|then come,
  destroy|explode|extinguish|erase|delete|split|smash|crush|shatter|create|end ~ SKY_BODY|world|earth|reality .,
  blow|put|turn|switch up|out|off ~ SKY_BODY|world|earth ., blow|put|turn|switch ~ sun|moon|star out|off|up,
  make|force|command the sun|moon rise|set|disappear|explode|fall|stop|come|to,
  stop|freeze|pause|rewind|reverse|control time ., turn back time, time travel,
  travel|go|jump|step|move|teleport back|forward|backward|backwards|through in? time,
  travel|go|jump|teleport ... to|into the past|future ., travel|go|jump ... year into|back,
  faster than the? speed? of? light|sound|lightning, speed of light|sound, turn|switch off gravity,
  reverse|defy|ignore|cancel|disable|remove|change|break|rewrite the? laws? of? gravity|physics,
  fall up|upward|upwards .,
  become|be|make MYSELF? a|an? immortal|omnipotent|invincible|god|goddess|almighty .,
  kill|defeat|destroy|slay every|all|everyone|everybody|everything ... world|kingdom|universe|EFFORTLESSLY,
  dig ... centre|center|core|side of the earth|world|planet, in|at two|NUMBER different? place at once|the,
  stop|spin|reverse|tilt the earth|world|planet .

BEYOND_MORTALS: >-
  HEAVE ~ HUGE ., lift|carry|throw|uproot|juggle|balance|swallow ~ well|fountain|oak|wall|church .,
  pick ~ HUGE up, put|stuff|fit ~ HUGE in|into|on MY,
  push|pull|move|knock|topple|tip|kick|punch|flatten|crush|shrink|stretch|blow over|down|away? ~ mountain|castle|tower|hill|island|palace|fortress .,
  RUIN|build|raise|move|empty|drink|cross|climb ... HUGE|well|boulder|army|wall ... IN_NO_TIME,
  RUIN|raise|move|push|pull ~ HUGE down|over|apart? EFFORTLESSLY,
  RUIN|move|push|pull|drink|dig up|down? the whole|entire ~ HUGE|well .,
  split|cut|chop|slice|break|part|tear|punch ~ LANDSCAPE|BUILDING|sky in half|two, part the sea|ocean|river,
  drink|drain|empty|boil|evaporate|freeze|dry up? ~ ocean|sea|lake|river .,
  drink|swallow all ... ocean|sea|lake|river|water ... ocean|sea|lake|river|EFFORTLESSLY,
  jump|leap|hop|step|vault ... over ~ mountain|castle|tower|ocean|sea|forest|cloud|village|city|kingdom|house .,
  jump|leap|hop ... to|onto the top|roof|peak|summit of ~ mountain|tower|castle,
  jump|leap ... into|to|above the sky|cloud, jump|leap|hop ... fifty|sixty|MANY metre|meter|foot|yard,
  jump|leap|hop|throw ... DISTANCE,
  run|walk|swim|travel|sprint|climb|cross|dig|build ... DISTANCE|LANDSCAPE|kingdom|castle|city|country ... in|within MOMENT,
  run|swim|walk|sprint around ~ world|earth|planet ., swim across ~ ocean,
  outrun ~ lightning|light|sound|bullet, hold MY breath for ... hour|day|week|month|year,
  stay|live|sit|sleep underwater for ... hour|day|week|month|year, sleep|wait|live for ... MANY year,
  swim|bathe|dive|walk|stand ... in|into|through|on the? molten? lava|magma, drink ~ lava,
  pull|take|remove|unscrew|detach|rip off|out? MY own? VITAL_PART off|out? $,
  remove|unscrew|detach MY own? VITAL_PART .,
  eat|swallow|drink|lift|carry|juggle ... MANY ~ barrel|horse|cow|boulder|tree|ton|man|sheep|kilo|kilogram,
  lift|throw|juggle|carry|toss ~ horse|troll|dragon|giant|boulder|cart|ox|tree|cannon|wall ... EFFORTLESSLY,
  blow ~ storm|cloud|hurricane|mountain away, blow away ~ storm|cloud|hurricane, catch|grab ~ lightning .,
  ride|sit|stand|walk on? ~ cloud|rainbow|sunbeam|lightning .,
  pull|lift MYSELF ... by MY own? hair|bootstraps,
  throw|toss|hurl|kick|punch|fling|launch ... over|across|beyond|through ~ mountain|ocean|sea|horizon|cloud|kingdom|forest .,
  throw|toss|hurl|kick|punch ... DISTANCE, pull|rip|tear|lift|yank ~ HUGE|oak out|up|from|off,
  blow|knock|push|pull|kick|punch down|over ~ forest|mountain|castle|tower|village .,
  so hard|high|fast|loud|loudly that ... HUGE|OUT_OF_REACH|time|earth .,
  climb|slide|walk|swing up|down|on|along? ~ moonbeam|sunbeam|rainbow|smoke|moonlight .,
  walk|run|dance|stand|sleep ... on|across the cloud,
  squeeze|slide|slip|crawl|climb|fit|pour|go ... through|into|inside the|a ~ keyhole|bottle|teacup|needle .,
  be|become|grow ... twenty|thirty|forty|fifty|MANY foot|metre|meter|DISTANCE tall|high,
  taller|bigger|larger than ~ HUGE|cloud|tree, stretch|extend MY ~ arm|neck|leg|tongue ... top|roof|HUGE|sky,
  pull|take|get|produce ~ horse|elephant|dragon|cow|castle|boat|ship|ladder|cannon|army ... MY pocket|hat|ear|sleeve|bag,
  eat|chew|swallow|bite through? ~ iron|steel|anvil|boulder|sword|door|gate|cannon|anchor .,
  turn|twist|spin MY head ... around|backwards ... times|degree,
  run|walk straight? up the side|wall of ~ tower|castle|cliff, without ~ spacesuit|breathing,
  turn MYSELF inside out, fight|defeat|kill|slay|beat ... MANY ... EFFORTLESSLY|alone,
  stretch MY ~ arm|neck|leg ... DISTANCE|metre|meter|MANY,
  pay|give|offer|pull|take|pour|hand|buy|bribe ... thousand|million|billion ~ gold|coin|diamond|piece|ruby,
  outrun|outswim ~ horse|arrow|wind|storm|cheetah|shark, catch ~ cannonball|bullet,
  hold ~ storm|tide|ocean back, calm ~ storm|sea .,
  read|count|eat|drink|copy|memorize|memorise|kill|defeat|fix|repair|build every|all|MANY ... in|within MOMENT,
  jump|leap|swim|walk|run|dive ... to earth ., survive ... lava|sun|vacuum|space,
  unzip|unscrew|remove MY skin|arm|leg|eye ., grow a|an|another ~ new|second|third|extra arm|head|leg|heart,
  fold MYSELF ... pocket|half
COLOSSUS: titan, god, goddess, demigod, colossus, superhero, giantess, a|an ~ giant .

SPELLCASTER: >-
  wizard, witch, mage, magician, sorcerer, sorceress, warlock, druid, cleric, shaman, necromancer, enchanter,
  enchantress, illusionist, archmage, spellcaster, bard, paladin, priest, priestess, fairy, genie, magic,
  magical, spell, sorcery, superhero, god, goddess
MAGIC_ITEM: wand, spellbook, spell book, scroll, grimoire, magic, magical, enchanted
# What is cast without any magic.
CAST_BY_HAND: >-
  cast off|out|about|around|aside|away|down, cast ~ off|aside|away,
  cast ~ net|rope|line|hook|rod|anchor|stone|rock|pebble|coin|dice|die|lot|vote|glance|look|eye|gaze|smile|shadow|doubt|mind|light|cloak|spear|torch|bread
ANY_SPELL: cast THE little|small|simple|magic|first|other|best? spell ., cast it|one|again, cast $
CASTING: >-
  cast ~ spell|curse|hex|enchantment ., use MY? ~ magic|sorcery|superpower .,
  use MY magic|magical|psychic|super power, bewitch,
  with|using|by MY|a|some? ~ spell|magic|sorcery|incantation .,
  chant|recite|mutter|speak|utter|perform ~ spell|incantation ., put ~ spell|curse|hex on, enchant,
  use a ~ spell .

# Each is out of reach unless the character or their belongings grant it, or something in the scene lends it.
powers:
  flight:
    acts: >-
      ^ fly|soar|levitate $, lift MYSELF ... air,
      ^ float|drift|glide ... up ... top|roof|sky|air|window|ceiling, levitate, grow|sprout ~ wing,
      spread|flap MY ~ wing, ^ take flight,
      fly|soar|hover up|over|to|away|across|above|through|around|high|higher|straight|off|out|toward|towards|back|home|north|south|east|west|in,
      fly|soar into the, float|rise up? into|in|through|to|above|over the air|sky|cloud|ceiling|top|roof,
      walk|run|stand on|in|across|through the? thin? air|ceiling|sky
    granted_by: >-
      wing, winged, fly, flight, levitate, levitation, bird, fairy, pixie, angel, dragon, ghost, broom,
      broomstick, carpet, jetpack, pilot
    lent_by: >-
      dragon, griffin, pegasus, broom, broomstick, carpet, balloon, airship, plane, helicopter, cockpit,
      shuttle, space, spaceship, gravity, weightless
  teleportation:
    acts: >-
      teleport, ^ appear on top|the, blink to|across, open|create ~ portal|wormhole,
      instantly appear|travel|move|arrive, magically, reappear, warp to
    granted_by: teleport, teleportation, teleporter, portal, misty step, dimension door, blink
    lent_by: teleporter, transporter, portal
  shapeshifting:
    acts: >-
      ^ turn|change|transform|morph into|to ~ CREATURE|SUBSTANCE|tree|rock ., shapeshift, shape shift,
      become ~ CREATURE|SUBSTANCE .,
      turn|change|transform ~ CREATURE|HARMLESS|guard|troll|stranger|captain|him|her|them|everyone into,
      make a|NUMBER copy|clone|double of MYSELF,
      make ~ HUGE|CREATURE|HARMLESS|door|wall|gate|well disappear|vanish|float|levitate|shrink,
      make ~ CREATURE|statue|stone talk|speak|alive, turn|change|transform|morph MYSELF into,
      ^ transform|morph into,
      turn|change|transform ... into ~ CREATURE|gold|stone|diamond|wine|cheese|chocolate .,
      ^ grow until|to|into, ^ shrink $, shrink MYSELF,
      shrink|grow ... size|inch|foot|metre|meter|taller|bigger|giant|times,
      make MYSELF ~ tiny|huge|giant|taller|enormous, grow|sprout ~ arm|head|tail|gills|leg|claws .,
      clone|duplicate|multiply MYSELF, split MYSELF? into ~ copy|clone|people|two|NUMBER
    granted_by: >-
      shapeshifter, changeling, werewolf, vampire, polymorph, transformation, shrinking, growth, wild shape,
      enlarge, alter self
  invisibility:
    acts: >-
      become|turn|go|make MYSELF? completely|totally? invisible, cast invisibility,
      vanish|disappear into thin air, vanish|disappear in a puff
    granted_by: invisible, invisibility, ghost
  passing-through:
    acts: >-
      walk|pass|phase|step|float|run|go|melt|move straight|right|directly? through ~ wall .,
      walk|pass|phase|step|float|run|go straight|right|directly? through the? solid|closed|locked,
      phase through, swim|sink|melt|dive|float|slip straight|right? through|into the? solid SOLID,
      swim|sink|melt through ~ SOLID ., see|look straight|right? through ~ wall|mountain .
    granted_by: ghost, spirit, phantom, passwall, ethereal
    lent_by: gap, opening, breach, illusion, secret passage
  water:
    acts: >-
      walk|run|stand on|across top? of? the? surface? of? the? water|wave|sea|ocean .,
      breathe under|underwater|water
    granted_by: mermaid, merman, gills, water walk|breathing, scuba, diver
    lent_by: frozen, shallow
  mind-reading:
    acts: >-
      see|look into the future, super strength|speed|power|vision|hearing, superhuman,
      hypnotize|hypnotise ... instantly, read|control|erase|wipe ~ mind|thought|memory ., telepathy,
      telepathically, telekinesis, telekinetically, mind control,
      move|lift|open|bend|throw|push|unlock|kill|break|melt ... with|using just|only? the? power? of? MY mind|thought
    granted_by: telepath, telepathic, psychic, telekinesis, detect thoughts
  elements:
    acts: >-
      breathe|spit|exhale out? fire|flame|ice|acid, fireball, magic missile,
      call down ~ lightning|meteor|fire|storm,
      cast|shoot|throw|hurl|fire|blast|unleash ~ lightning|thunderbolt|meteor|thunder,
      cast a? fire|ice|frost|sleep|heal|healing|freeze,
      shoot|fire|blast|throw ~ fire|flame|ice|beam|web|energy ... from|of MY ~ eye|hand|finger|fingertip|mouth|palm|wrist,
      control|change|stop the weather|wind|rain|storm|tide, make it rain|snow,
      cause|create|start ~ earthquake|tornado|hurricane|tsunami|storm .,
      command|force|make ~ storm|sea|ocean|wind|wave|rain|river|tide|sun|moon|cloud|earth to? stop|part|rise|flood|obey|calm|freeze|vanish|flow|disappear
    granted_by: >-
      dragon, dragonborn, elemental, fireball, lightning, fire, flame, ice, frost, missile, thunder, sleep,
      heal, healing, weather
  summoning:
    acts: >-
      conjure, summon ~ army|CREATURE|meteor|storm|tornado|spirit|elemental|skeleton|lightning|sword .,
      out of thin air, create|make|build ... from|of nothing|nowhere .
    granted_by: summon, summoner, conjure, conjurer
  raising-the-dead:
    acts: >-
      resurrect, reanimate, raise the dead, bring ... back to life, bring|come|rise ... from the dead, regrow,
      come back to life, heal ... instantly, instantly heal, heal all MY wound
    granted_by: resurrection, revivify, raise dead, animate dead
