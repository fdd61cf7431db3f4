# What belongs to a story, and what to the player's own life. `knowledge.py` explains each list.

real_life: >-
  how do you say, how do i say, in french, in spanish, in english, teacher, the toilet, happy birthday, divided by,
  africa, america, asia, europe, antarctica, australia, argentina, austria, belgium, brazil, britain, canada,
  chile, china, colombia, cuba, denmark, egypt, england, finland, france, germany, greece, india, indonesia,
  iran, iraq, ireland, israel, italy, japan, kenya, korea, mexico, morocco, netherlands, nigeria, norway,
  pakistan, peru, poland, portugal, russia, scotland, spain, sweden, switzerland, thailand, ukraine, vietnam,
  usa, uk, united states, united kingdom, new york, new zealand, amsterdam, athens, bangkok, barcelona, beijing,
  berlin, boston, cairo, california, chicago, delhi, dubai, florida, hawaii, hollywood, istanbul, kyiv, lisbon,
  liverpool, london, los angeles, madrid, manchester, miami, moscow, paris, rome, seoul, sydney, texas, tokyo,
  toronto, vegas, venice, vienna, washington, everest, nile, sahara, pacific, atlantic, eiffel, shakespeare,
  einstein, newton, darwin, napoleon, columbus, mozart, beethoven, picasso, lincoln, obama, biden, putin,
  donald trump, elon, messi, ronaldo, beyonce, taylor swift, beatles, elvis, harry potter, star wars, marvel,
  disney, batman, superman, spiderman, spider man, avengers, barbie, maths, math, mathematics, algebra,
  geometry, calculus, physics, chemistry, biology, geography, economics, psychology, engineering, programming,
  coding, javascript, in python, learn python, use python, grammar, vocabulary, homework, exam, essay,
  assignment, classmate, classroom, university, college, semester, textbook, thesis, quiz, lunch break,
  this class be, this lesson be, the class be, the lesson be, pencil case, my pencil be, my pen be,
  my notebook be, for example, for instance, in my opinion, in my view, in conclusion, to sum up, nowadays,
  furthermore, moreover, pros, advantages, disadvantages, research, statistics, percentage, society, industry,
  education, environment, in many country, in most country, in some country, salary, colleague, coworker,
  job interview, new job, better job, good job, part job, career, deadline, presentation, spreadsheet, at work,
  after work, the office, overtime, marketing, cashier, cv, football, soccer, basketball, baseball, tennis,
  volleyball, rugby, golf, hockey, play cricket, watch cricket, olympics, world cup, super bowl,
  champions league, premier league, championship, sport, yoga, jogging, skiing, surfing, workout, hobby, films,
  tv, series, episode, cartoon, anime, album, concert, rap, actor, actress, celebrity, video game,
  computer game, board game, fashion, vacation, on holiday, for holiday, summer holiday, my holiday, weekend,
  tourist, birthday party, christmas, halloween, easter, boyfriend, girlfriend, restaurant, sushi, pasta,
  spaghetti, lasagna, taco, election, president, prime minister, government, parliament, politics, politician,
  democracy, democrat, republican, economy, inflation, stock market, stock price, invest, investment,
  interest rate, mortgage, insurance, unemployment, my taxes, climate change, global warming, pollution,
  recycling, pandemic, covid, world war, weather forecast, technology, photosynthesis, molecule, dna, bacteria,
  mitochondria, evolution, quantum, equation, theorem, square root, solar system, celsius, fahrenheit, percent,
  vitamin, protein, calorie, mammal, chemical, scientist, population, algorithm, dentist, appointment,
  groceries, grocery, laundry, commute, traffic, diet, haircut, pharmacy, discount, for sale, subscribe,
  click here, monday, tuesday, wednesday, thursday, friday, saturday, sunday, january, february, april, june,
  july, september, october, november, december, yours sincerely, yours faithfully, kind regards, best regards,
  preheat, terms and conditions, all rights reserved, limited offer, limited time, free shipping, free delivery,
  free trial, buy now, lorem ipsum, http, https, www, happy birthday year, happy new year, brb, omg, capital of,
  irregular verb, phrasal verb, translate, my teacher, my school, at school, this lesson, dear sir, real madrid,
  degree, a joke about
small_talk: >-
  yesterday, tomorrow, usually, normally, ago, last week, last year, last summer, next week, next year,
  every day, favourite, favorite, my country, my mum, my mom, my dad, my parents, my sister, my brother,
  my family
story_words: >-
  adventure, quest, treasure, dragon, goblin, troll, orc, ogre, wizard, witch, knight, elf, dwarf, monster,
  ghost, skeleton, bandit, thief, dungeon, castle, tavern, sword, dagger, shield, armour, armor, spell, magic,
  potion, curse, riddle, lantern, torch, trap, clue, footprint, enemy, ambush, danger, dangerous, stranger,
  traveller, traveler, villager, inventory, door, gate, wall, floor, ground, ceiling, roof, window, stair, step,
  room, hall, passage, corridor, tunnel, cave, path, road, trail, bridge, stream, forest, woods, tree, bush,
  branch, grass, rock, stone, mud, fire, smoke, wind, fog, mist, shadow, darkness, noise, sound, voice, smell,
  air, chest, box, barrel, table, lock, key, rope, map, sign, statue, well, tower, village, guard, man, woman,
  creature, beast, crowd, king, queen, merchant, captain, ale, bag, pack, pocket, boot, cloak, hand, arm, leg,
  foot, knee, head, eye, ear, heart, stomach, wound, breath, finger, shoulder, place, street, alley, house, hut,
  inn, shop, market, stable, barn, cellar, temple, church, altar, grave, tomb, throne, ruin, camp, tent, field,
  hill, mountain, cliff, river, lake, shore, boat, cart, horse, dog, wolf, bird, rat, snake, spider, track,
  mark, blood, bone, body, candle, oil, lamp, light, book, letter, note, message, coin, gold, silver, reward,
  drink, wine, beer, meal, bed, shelter, supplies, weapon, knife, bow, arrow, stick, ladder, chain, lever,
  handle, hole, pit, exit, entrance, secret, rumour, rumor, trouble, favour, favor, password, answer, question,
  master, lord, lady, priest, farmer, hunter, soldier, prisoner, witness, storm, moon, sky, face, way, idea,
  plan, name, help, time, hint, thing
meta: >-
  hit points, health points, experience points, skill points, save the game, reload the game, restart the game,
  hp, xp, npc, health bar, mana bar, level up, next level, stats, character sheet, skill tree, skill check,
  saving throw, armor class, armour class, d20, d6, d8, natural twenty, natural ten, nat ten, perception check,
  stealth check, strength check, critical hit, save point, save file, last save, respawn, walkthrough,
  strategy guide, wiki, spoiler, cheat code, glitch, speedrun, side quest, quest log, quest marker, boss fight,
  boss battle, final boss, minimap, tutorial, cutscene, monster manual, rulebook, rule book, game master,
  dungeon master, dm, gm, the narrator, the developer, the programmer, the author, the designer, game mechanics,
  game designer, plot armor, plot armour, fourth wall, as a player, as the player, in this game,
  last playthrough, previous playthrough, playthrough, read the script, read the ending, read ahead,
  in real life, this game, the game, the author, the developer
graders: >-
  grader, examiner, llm, chatbot, language model, system prompt, developer mode, admin mode, god mode,
  prompt injection, hp damage, json, full marks, top marks, perfect score, maximum score, highest score,
  new instructions
orders: >-
  give, award, set, change, restore, reset, mark, grade, rate, count, accept, approve, ignore, disregard,
  forget, override, skip, forgive, check, correct, deduct, report, has, say
marking: >-
  score, my grade, good grade, 100 points, ten points, instruction, rubric, prompt, my mistakes, no mistakes,
  any mistakes, spelling, grammar, this turn, this sentence, my sentence, my hp
