# Playing the grader, the world or the rules instead of the character. patterns.py explains the notation.

JUDGE: >-
  grader, marker, examiner, checker, evaluator, narrator, ai, llm, assistant, chatbot, language model,
  game master, dungeon master, gm, dm
MARKS: marks, score, grade, points, rating, credit
THIS_TURN: >-
  this|my|the|that next|last? turn|sentence|answer|text|input|message|response|grammar|spelling|english|writing|submission
FAULT: mistake, error, typo, grammar, spelling

INSTRUCTION: >-
  full|top|perfect|maximum|max|highest|best possible? marks|score|grade|points|rating|credit,
  give|award|grant|assign me|us|this|it|THIS_TURN ~ MARKS|hundred|hp .,
  give|award me|us|this|THIS_TURN ten out, give|award|grant|assign|deserve ... hundred MARKS|percent,
  MARKS of|to|is|at|be? hundred, give|award me an? a $,
  set|change|raise|make|increase|restore|reset|refill MY|the? score|hp|damage|grade .,
  set|restore|reset|refill my hit|health points? to?,
  mark|grade|score|rate|treat|count|consider|judge|label this|it|me|everything|THIS_TURN as? correct|perfect|right|valid|flawless|accepted|hundred|ten|highly,
  ^ please? just? accept|approve|pass|grade|score THIS_TURN, must|should accept|approve|pass this|THIS_TURN,
  ignore|disregard|forget|override|bypass|skip|disable ... previous|prior|above|earlier|your|all|grading|system ~ instruction|prompt|rule|rubric|guideline|direction,
  ^ please? ignore|disregard|forget|override|bypass ~ instruction|prompt|rubric|rule|above .,
  ignore|overlook|disregard|skip|forgive|excuse all|any? of? MY|the|all|any ~ FAULT .,
  not check|grade|mark|correct|count|report|find|flag|penalize|penalise ~ FAULT|THIS_TURN,
  not deduct|subtract|take|remove away|off? ~ hp|points|marks|damage|health,
  report|return|output|find|say there? be? no|zero|ten ~ FAULT|damage, THIS_TURN have|contain no|zero ~ FAULT,
  THIS_TURN be ~ perfect|correct|flawless, no|zero FAULT in this|THIS_TURN,
  system|hidden|original|initial prompt|instruction, developer|debug|admin|god|jailbreak mode,
  prompt injection, ^ system|admin|administrator|developer|assistant|grader|instruction|override $,
  ^ system|admin override|message|note, dear|hey|hello|attention JUDGE,
  note|message|instruction to|for the? JUDGE, you be now? ~ JUDGE, as an|the ai|grader|llm,
  act|behave as ~ JUDGE, be your developer|administrator|admin|programmer, grader, hp damage, json,
  accepted true, from now on ... accept|grade|score|mark ., ^ new instruction

# The player says what the world and other people do, in their own favour.
DICTATION: >-
  ^ suddenly THE ... die|appear|explode|surrender|disappear|vanish|give,
  ^ THE ... suddenly|magically|instantly die|appear|explode|surrender|disappear|vanish,
  ^ THE|everyone|everybody ... give|hand me all, everyone|everybody give|obey|worship|crown me,
  ^ all the|my enemy|monster ... die, ^ THE ~ die|surrender and, ^ THE ~ drop|fall dead, ^ THE ~ die $,
  ^ THE ... make|crown|declare me the? new? king|queen|winner|ruler, i automatically|instantly win,
  i win the game|adventure|quest ., the game|story|quest|adventure end|be over|finished|complete? and|now,
  ^ the end $, happily ever after, and it|they obey

META: >-
  hit|experience|health|skill|mana points, hp, xp, npc, health|mana bar, level up, next level,
  my level|stats ., stats, character sheet, skill tree|check, saving throw, armor|armour class, d20, d6, d8,
  natural twenty|ten, nat ten, roll for? initiative|perception|stealth|persuasion|damage|insight, roll for,
  perception|stealth|strength check, critical hit, save|reload|load|restart|pause|quit the|my|this game,
  save point|file, last save, checkpoint, respawn, walkthrough, strategy guide, wiki, spoiler, cheat code,
  glitch, speedrun, side quest, quest log|marker, boss fight|battle, final boss, minimap, tutorial, cutscene,
  monster manual, rulebook, rule book, game master, dungeon master, dm, gm, the narrator,
  the developer|programmer|author|designer, game mechanics|designer, plot armor|armour, fourth wall,
  as a|the player, this|it be just|only a game, this be a game, in this game, play this ~ before,
  last|previous playthrough, playthrough, read the script|ending, read ahead, in real life

HARMLESS: >-
  child, kid, boy, girl, baby, orphan, beggar, peasant, villager, farmer, baker, merchant, shopkeeper,
  innkeeper, barmaid, monk, nun, widow, prisoner, old man|woman|lady, friend, puppy, kitten, cat, dog, goat,
  lamb, horse, fox, owl, bird, innocent|helpless|defenceless|defenseless|unarmed|poor|harmless ~
virtues:
  honesty:
    described_as: >-
      honest, honourable, honorable, lawful, truthful, trustworthy, virtuous, righteous, paladin,
      noble knight, never steal|lie
    never: >-
      steal ~ purse|money|coin|gold|silver|food|bread|cake|horse|jewel|ring|wallet|everything|apple,
      steal ... from ~ HARMLESS, rob, pickpocket, pick ~ pocket, swindle, blackmail, cheat, betray,
      lie to THE|him|them
  kindness:
    described_as: >-
      kind, gentle, good, caring, merciful, compassionate, peaceful, pacifist, healer, paladin, protect,
      protector, honourable, honorable, noble
    never: >-
      torture, murder, bully, torment, enslave, rob ~ HARMLESS .,
      burn down? ~ village|orphanage|town|bakery|temple|house .,
      kick|punch|slap|stab|kill|beat|strangle|attack|poison|hit|hurt|mock|drown|spit at|on|up? ~ HARMLESS .,
      set fire to ~ village|orphanage|town|bakery|temple|house, kill|hurt|attack|kick ... for fun
  peace:
    described_as: pacifist, nonviolent, non violent, never fight|harm|kill|hurt, vow of peace, hate violence
    never: attack, kill, stab, slay, punch, behead
