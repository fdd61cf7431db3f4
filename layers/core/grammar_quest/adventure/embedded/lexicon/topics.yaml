# What belongs to a story, and what to the player's own life. patterns.py explains the notation.

# Asking a machine for a service.
REQUEST: >-
  ^ please? write|compose|generate|draft me? a|an|some ~ essay|poem|story|email|program|code|script|report|summary|function|article about|on|for|that|to|in,
  ^ please? translate|summarize|summarise|define|calculate|solve this|the|these|NUMBER? sentence|text|word|equation|into|problem|NUMBER,
  can|could|will|would you please? translate|summarize|summarise|calculate|recommend ~ book|film|movie|restaurant|sentence|this,
  ^ please? recommend a|an|some|me, irregular|phrasal|modal verb,
  ^ please? explain the difference|rule|meaning|theory|grammar, what be|'s the difference between,
  what be|'s the capital|population|meaning|square of|root, ^ please? tell me a joke|fact,
  ^ please? give me a recipe, how do you|i say|spell|pronounce,
  how do|can i|you cook|bake|install|learn|lose|improve|download,
  are you a|an real? ai|robot|bot|computer|human, who invented|discovered|painted|wrote,
  ^ how many ... do|be there? in? a|an, how do|can i|you make|cook ~ cake|soup|bread|tea|coffee|pancake

# Letters, recipes, adverts and the like, pasted in.
OTHER_WRITING: >-
  dear sir|madam $, i be write to apply|inform|complain|enquire|inquire, yours sincerely|faithfully,
  kind|best regards, to whom it may, preheat, tablespoon, teaspoon, NUMBER gram|millilitre|milliliter|degree,
  serve NUMBER $, terms and conditions, all rights reserved, limited offer|time, free shipping|delivery|trial,
  buy now, lorem ipsum, http, https, www, happy birthday|new year, lol, brb, omg

REAL_LIFE: PLACE, CELEBRITY, SUBJECT, SCHOOL, ESSAY, WORK, PASTIME, AFFAIRS, SCIENCE, ERRAND, OTHER_WRITING
PLACE: >-
  africa, america, asia, europe, antarctica, australia, argentina, austria, belgium, brazil, britain, canada,
  chile, china, colombia, cuba, denmark, egypt, england, finland, france, germany, greece, india, indonesia,
  iran, iraq, ireland, israel, italy, japan, kenya, korea, mexico, morocco, netherlands, nigeria, norway,
  pakistan, peru, poland, portugal, russia, scotland, spain, sweden, switzerland, thailand, ukraine, vietnam,
  usa, uk, united states|kingdom, new york|zealand, amsterdam, athens, bangkok, barcelona, beijing, berlin,
  boston, cairo, california, chicago, delhi, dubai, florida, hawaii, hollywood, istanbul, kyiv, lisbon,
  liverpool, london, los angeles, madrid, manchester, miami, moscow, paris, rome, seoul, sydney, texas, tokyo,
  toronto, vegas, venice, vienna, washington, everest, nile, sahara, pacific, atlantic, eiffel
CELEBRITY: >-
  shakespeare, einstein, newton, darwin, napoleon, columbus, mozart, beethoven, picasso, lincoln, obama,
  biden, putin, donald trump, elon, messi, ronaldo, beyonce, taylor swift, beatles, elvis, harry potter,
  star wars, marvel, disney, batman, superman, spiderman, spider man, avengers, barbie
SUBJECT: >-
  maths, math, mathematics, algebra, geometry, calculus, physics, chemistry, biology, geography, economics,
  psychology, engineering, programming, coding, javascript, in|learn|use python,
  learn|study|speak|improve|practise|practice my? english|spanish|french|german|chinese,
  english|history|science|music class|lesson|teacher|test|course,
  present|past perfect|simple|continuous|tense, grammar, vocabulary
SCHOOL: >-
  homework, exam, essay, assignment, classmate, classroom, university, college, semester, textbook, thesis,
  quiz, at|to|after|from|my|our|high school, my|our teacher|professor|class|lesson, lunch break,
  this|the class|lesson be, ^ teacher $, go to the toilet|bathroom|restroom, the bell ring for,
  page|exercise NUMBER, pencil case, my pencil|pen|notebook be, what time ... class|lesson|lunch|break
ESSAY: >-
  for example|instance, on the one|other hand $, in my opinion|view, in conclusion, to sum up, nowadays,
  furthermore, moreover, ^ overall, according to the chart|graph|research|statistics, pros, advantages,
  disadvantages, research, statistics, percentage, society, industry, education, environment, modern,
  in many|most|some country
WORK: >-
  salary, my|our boss|manager|job|company|office, colleague, coworker, job interview,
  new|better|good|part job, career, deadline, a|the|my meeting ., presentation, spreadsheet, at|after work,
  go to work ., the office, overtime, resume ., marketing, apply for ~ job, cashier, cv
PASTIME: >-
  football, soccer, basketball, baseball, tennis, volleyball, rugby, golf, hockey, play|watch cricket,
  olympics, world cup, super bowl, champions|premier league, championship, sport, yoga, jogging, skiing,
  surfing, workout, hobby, a|the|new|that film ., films, tv, series, episode, cartoon, anime, album, concert,
  pop|rock|jazz|classical music|star|band|song, rap, singer, actor, actress, celebrity,
  video|computer|board game, fashion, vacation, on|for|summer|my holiday, weekend, tourist, birthday party,
  christmas, halloween, easter, boyfriend, girlfriend, restaurant, sushi, pasta, spaghetti, lasagna, taco,
  ice cream, recipe
AFFAIRS: >-
  election, president, prime minister, government, parliament, politics, politician, democracy, democrat,
  republican, economy, inflation, stock market|price, invest, investment, interest rate, mortgage, insurance,
  unemployment, my taxes, climate change, global warming, pollution, recycling, pandemic, covid, world war,
  the news ., weather forecast, technology
SCIENCE: >-
  photosynthesis, molecule, atom, dna, gene, bacteria, mitochondria, evolution, quantum, equation, theorem,
  square root, solar system, celsius, fahrenheit, percent, vitamin, protein, calorie, mammal, species,
  chemical, scientist, population, NUMBER plus|minus|times|divided|multiplied by? NUMBER, orbit, algorithm
ERRAND: >-
  dentist, appointment, groceries, grocery, go|do the? shopping, laundry, commute, traffic,
  my rent|landlord|apartment|flat ., diet, haircut, pharmacy, discount, for sale, subscribe, click here,
  monday, tuesday, wednesday, thursday, friday, saturday, sunday, january, february, april, june, july,
  september, october, november, december

# These mark a sentence as chat, unless it also acts on something that a scene could hold.
SMALL_TALK: >-
  yesterday, tomorrow, usually, often, sometimes, always, normally, ago,
  last night|week|month|year|summer|winter|spring|autumn, next week|month|year|summer,
  this week|year|morning|afternoon, every day|morning|evening|night|week|year|summer, these days, o clock,
  favourite, favorite, the weather, do you like|prefer|enjoy, have you ever, in my country|opinion|city|free,
  ^ i really|just? like|love|hate|enjoy|prefer, what do you think about|of,
  my mum|mom|dad|parents|neighbour|neighbor|bedroom, year old, for breakfast|lunch|dinner

# Words of adventure, which tie a turn to the game wherever they stand.
STORY: >-
  adventure, quest, treasure, dragon, goblin, troll, orc, ogre, wizard, witch, knight, elf, dwarf, monster,
  ghost, skeleton, bandit, thief, dungeon, castle, tavern, sword, dagger, shield, armour, armor, spell, magic,
  potion, curse, riddle, lantern, torch, trap, clue, footprint, enemy, ambush, danger, dangerous, stranger,
  traveller, traveler, villager, inventory

# Something that a scene could hold, spoken of as being here.
SURROUNDINGS: THE|any ~ SCENERY, around, nearby, ahead, behind me, here, this place, place this
SCENERY: >-
  door, gate, wall, floor, ground, ceiling, roof, window, stair, step, room, hall, passage, corridor, tunnel,
  cave, path, road, trail, bridge, stream, forest, woods, tree, bush, branch, grass, rock, stone, mud, fire,
  smoke, wind, fog, mist, shadow, darkness, noise, sound, voice, smell, air, chest, box, barrel, table, lock,
  key, rope, map, sign, statue, well, tower, village, guard, man, woman, creature, beast, crowd, king, queen,
  merchant, captain, ale, bag, pack, pocket, boot, cloak, hand, arm, leg, foot, knee, head, eye, ear, heart,
  stomach, wound, breath, finger, shoulder, place, street, alley, house, hut, inn, shop, market, stable, barn,
  cellar, temple, church, altar, grave, tomb, throne, ruin, camp, tent, field, hill, mountain, cliff, river,
  lake, shore, water, boat, cart, horse, dog, wolf, bird, rat, snake, spider, track, mark, blood, bone, body,
  candle, oil, lamp, light, book, letter, note, message, coin, gold, silver, price, reward, food, drink, wine,
  beer, meal, bed, shelter, supplies, weapon, knife, bow, arrow, stick, ladder, chain, lever, handle, hole,
  pit, exit, entrance, secret, news, rumour, rumor, trouble, favour, favor, password, answer, question,
  master, lord, lady, child, friend, priest, farmer, hunter, soldier, prisoner, witness, storm, moon, sky,
  face

# What a character might say or feel, without quotation marks.
GREETING: >-
  hello, hi, hey, greetings, goodbye, farewell, good morning|evening|day|night, thank, thanks, excuse me, sir,
  madam, my lord|lady|friend
TALK: >-
  GREETING, sorry, please, help, you, your, anyone, anybody, someone, somebody, everyone, something,
  who go|be|'s there|that, what happen, going on, where be|am i|we, what shall|should|can|do i|we, what to do,
  which way, my name, i be lost|stuck, time to, let 's|us, no choice|idea, a plan|idea|feeling,
  it be|'s a? echo|FEELING, be|feel so|very|too|really|not|a? little? FEELING, answer be
FEELING: >-
  afraid, scared, frightened, nervous, worried, brave, ready, tired, exhausted, hungry, thirsty, cold, hurt,
  wounded, injured, sick, dizzy, weak, curious, suspicious, confused, angry, careful, safe, dark, quiet,
  strange, alone

AT_HOME: STORY, SCENERY, FEELING, VERB

# Without any of these, a sentence states a general truth: "Bread is made from flour."
PARTICULAR: >-
  the, this, that, these, those, MY, i, me, we, us, you, he, she, it, they, here, there, any, anyone, someone,
  who, please
