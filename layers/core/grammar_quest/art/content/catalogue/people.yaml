boy:
  description: a red-haired boy in a striped jumper
  words: [boy, brother, son, grandson, nephew, schoolboy]
  also: [child, kid, pupil, student, person, friend, classmate, cousin]
  pronoun: he
chef:
  description: a round chef with a tall white hat
  words: [chef, cook]
  also: [man, guy, person, adult, worker, friend, baker]
  pronoun: he
  setting: kitchen
  parts:
    - {words: [spoon, wooden spoon], area: [208, 174, 52, 126]}
    - {words: [hat], area: [37, 2, 151, 101]}
    - {words: [hat], area: [70, 2, 149, 112], poses: [cheering]}
    - {words: [hat], area: [48, 2, 152, 98], poses: [pointing]}
    - {words: [hat], area: [88, 2, 151, 96], poses: [running]}
    - {words: [hat], area: [52, 2, 148, 111], poses: [surprised]}
    - {words: [hat], area: [61, 3, 151, 96], poses: [walking]}
    - {words: [hat], area: [106, 2, 151, 95], poses: [worried]}
detective:
  description: a detective with a big moustache and a long coat
  words: [detective, inspector, investigator]
  also: [policeman, police officer, officer, man, gentleman, guy, person, adult, friend, spy]
  pronoun: he
  setting: office
  parts:
    - {words: [magnifying glass, magnifier, lens], area: [187, 150, 84, 142]}
    - {words: [magnifying glass, magnifier, lens], area: [180, 172, 105, 124], poses: [examining]}
    - {words: [hat], area: [0, 215, 140, 80], poses: [hatless]}
    - {words: [hat], area: [7, 20, 194, 93]}
    - {words: [hat], area: [61, 20, 189, 104], poses: [cheering]}
    - {words: [hat], area: [50, 22, 191, 91], poses: [examining]}
    - {words: [hat], area: [43, 18, 194, 80], poses: [opening]}
    - {words: [hat], area: [34, 19, 194, 78], poses: [pointing]}
    - {words: [hat], area: [32, 18, 195, 79], poses: [puzzled]}
    - {words: [hat], area: [72, 18, 194, 80], poses: [running]}
    - {words: [hat], area: [42, 19, 187, 108], poses: [surprised]}
    - {words: [hat], area: [32, 19, 195, 80], poses: [walking]}
girl:
  description: a girl in a yellow dress with a star on it
  words: [girl, sister, daughter, granddaughter, niece]
  also: [child, kid, pupil, student, schoolgirl, person, friend, classmate, cousin]
  pronoun: she
grandma:
  description: a grandmother with red glasses and a spotted dress
  words: [grandma, grandmother, granny, gran, old lady, old woman]
  also: [lady, woman, grandparent, person, adult, friend, neighbour, neighbor]
  pronoun: she
  parts:
    - {words: [hammer], area: [198, 136, 74, 126], poses: [hammering]}
    - {words: [glasses], area: [44, 90, 120, 51]}
    - {words: [glasses], area: [95, 79, 119, 56], poses: [cheering]}
    - {words: [glasses], area: [56, 98, 120, 53], poses: [hammering]}
    - {words: [glasses], area: [52, 96, 120, 52], poses: [pointing]}
    - {words: [glasses], area: [99, 99, 120, 54], poses: [running]}
    - {words: [glasses], area: [80, 76, 118, 58], poses: [surprised]}
    - {words: [glasses], area: [63, 97, 120, 54], poses: [walking]}
    - {words: [glasses], area: [41, 85, 120, 54], poses: [waving]}
pirate:
  description: a pirate captain with a red coat and a feathered hat
  words: [pirate, captain]
  also: [sailor, woman, lady, person, adult, friend]
  pronoun: she
  setting: ship
  parts:
    - {words: [spade, shovel], area: [150, 280, 127, 126], poses: [digging]}
    - {words: [hat], area: [31, 2, 202, 89]}
    - {words: [hat], area: [67, 17, 198, 81], poses: [amazed]}
    - {words: [hat], area: [48, 2, 197, 99], poses: [cheering]}
    - {words: [hat], area: [37, 20, 197, 83], poses: [digging]}
    - {words: [hat], area: [27, 7, 202, 81], poses: [pointing]}
    - {words: [hat], area: [70, 11, 201, 77], poses: [running]}
    - {words: [hat], area: [40, 2, 195, 102], poses: [surprised]}
    - {words: [hat], area: [47, 23, 196, 87], poses: [thinking]}
    - {words: [hat], area: [25, 10, 202, 79], poses: [walking]}
man:
  description: a man in a blue shirt
  words: [man, guy, person, adult, gentleman, husband, uncle, human, boyfriend, fellow, sir, stranger, member,
    grown-up, human being]
  also: [father, dad, friend, neighbour, neighbor, customer, passenger, visitor, guest, owner, brother, son]
  pronoun: he
woman:
  description: a woman with curly hair and a red dress
  words: [woman, lady, wife, aunt, girlfriend, madam, auntie]
  also: [mother, mum, mom, friend, neighbour, neighbor, customer, passenger, visitor, guest, owner, stranger,
    sister, daughter, person, adult]
  pronoun: she
child:
  description: a child in an orange T-shirt and shorts
  words: [child, kid, cousin, grandchild, youngster]
  also: [boy, son, brother, pupil, student, grandson, person, friend]
  pronoun: he
baby:
  description: a baby in a sleepsuit and a bib
  words: [baby, toddler, infant]
  also: [child, kid, son, daughter, brother, sister, boy, girl, person]
  pronoun: it
teenager:
  description: a teenager in a purple hoodie
  words: [teenager, teen, youth, young man]
  also: [boy, student, brother, son, kid, guy, person, friend]
  pronoun: he
mother:
  description: a mother with long hair and a cardigan
  words: [mother, mum, mom, mummy, mommy, parent, housewife]
  also: [wife, aunt, person, woman, lady, adult, friend]
  pronoun: she
father:
  description: a bearded father in an orange jumper
  words: [father, dad, daddy, family]
  also: [parent, husband, uncle, person, man, guy, adult, friend]
  pronoun: he
grandpa:
  description: a grandfather with glasses and a white moustache
  words: [grandpa, grandfather, grandad, granddad, old man, grandparent, senior, senior citizen, pensioner]
  also: [person, man, guy, adult, friend]
  pronoun: he
friend:
  description: a friend with plaits and dungarees
  words: [friend, best friend, pen friend, penfriend, babysitter, pal, partner, roommate, teammate]
  also: [girl, teenager, sister, classmate, student, cousin, person]
  pronoun: she
neighbour:
  description: a neighbour with glasses and a green jumper
  words: [neighbour, neighbor, owner, guest, host, resident, inhabitant, villager, citizen]
  also: [aunt, customer, person, woman, lady, adult, friend]
  pronoun: she
  setting: street
customer:
  description: a customer in a headscarf and a long coat
  words: [customer, shopper, client, buyer, consumer]
  also: [mother, neighbour, neighbor, passenger, visitor, person, woman, lady, adult, friend]
  pronoun: she
  setting: shop
student:
  description: a student with a blazer and a rucksack
  words: [student, pupil, classmate, schoolchild, schoolmate, learner]
  also: [girl, teenager, child, kid, person, friend, schoolgirl, reader, beginner]
  pronoun: she
  setting: classroom
teacher:
  description: a teacher with glasses and an orange cardigan
  words: [teacher, schoolteacher, professor, tutor, instructor, lecturer]
  also: [worker, person, woman, lady, adult, friend, headteacher, principal, examiner]
  pronoun: she
  setting: classroom
librarian:
  description: a librarian with curly hair and a cardigan
  words: [librarian]
  also: [worker, reader, teacher, person, man, guy, adult, friend, writer, author, novelist, poet,
    storyteller, editor, historian, philosopher]
  pronoun: he
  setting: library
doctor:
  description: a doctor with a white coat and a stethoscope
  words: [doctor, physician, pharmacist, optician]
  also: [worker, person, woman, lady, adult, friend, vet, dentist, surgeon]
  pronoun: she
  setting: hospital
nurse:
  description: a nurse in blue scrubs
  words: [nurse, carer]
  also: [worker, person, man, guy, adult, friend]
  pronoun: he
  setting: hospital
patient:
  description: a patient in striped pyjamas
  words: [patient]
  also: [person, man, guy, adult, friend]
  pronoun: he
  setting: hospital
police officer:
  description: a police officer in a blue uniform and cap
  words: [police officer, policeman, officer, cop, police]
  also: [worker, person, man, guy, adult, friend, security guard, guard]
  pronoun: he
  setting: street
policewoman:
  description: a policewoman in a blue uniform and cap
  words: [policewoman]
  also: [police officer, officer, police, cop, worker, person, woman, lady, adult, friend]
  pronoun: she
  setting: street
firefighter:
  description: a firefighter in a red helmet
  words: [firefighter, fireman, fire fighter]
  also: [worker, hero, person, man, guy, adult, friend]
  pronoun: he
  setting: street
farmer:
  description: a farmer in dungarees and a straw hat
  words: [farmer]
  also: [worker, person, man, guy, adult, friend, shepherd]
  pronoun: he
  setting: farm
gardener:
  description: a gardener with an apron and a sun hat
  words: [gardener]
  also: [worker, person, woman, lady, adult, friend, florist]
  pronoun: she
  setting: garden
postman:
  description: a postman with a bag of letters
  words: [postman, mailman, postal worker, mail carrier]
  also: [worker, person, man, guy, adult, friend, courier, delivery man, messenger]
  pronoun: he
  setting: street
waiter:
  description: a waiter with a waistcoat and a bow tie
  words: [waiter, server]
  also: [worker, person, man, guy, adult, friend, barman, butler, servant]
  pronoun: he
  setting: restaurant
waitress:
  description: a waitress with a white apron
  words: [waitress, maid]
  also: [waiter, server, worker, person, woman, lady, adult, friend]
  pronoun: she
  setting: restaurant
driver:
  description: a driver in a flat cap
  words: [driver, bus driver, taxi driver, lorry driver, truck driver, train driver]
  also: [worker, person, man, guy, adult, friend]
  pronoun: he
  setting: street
pilot:
  description: a pilot in a dark uniform and a white cap
  words: [pilot]
  also: [captain, worker, person, woman, lady, adult, friend]
  pronoun: she
  setting: airport
astronaut:
  description: an astronaut in a white spacesuit
  words: [astronaut]
  also: [explorer, pilot, person, woman, lady, adult, friend]
  pronoun: she
  setting: space
scientist:
  description: a scientist with wild hair and a white coat
  words: [scientist, inventor, chemist, researcher, biologist, physicist, astronomer]
  also: [professor, worker, person, man, guy, adult, friend, expert, astronomer, mathematician]
  pronoun: he
artist:
  description: an artist with a beret and a paint-spotted smock
  words: [artist, painter, sculptor, designer]
  also: [person, woman, lady, adult, friend, designer]
  pronoun: she
musician:
  description: a musician in a purple jacket
  words: [musician, pianist, violinist, drummer]
  also: [player, artist, performer, person, man, guy, adult, friend, composer, guitarist, pianist, drummer,
    violinist]
  pronoun: he
  setting: stage
singer:
  description: a singer with pink hair and a bright jacket
  words: [singer, pop star, actress, performer, celebrity, superstar]
  also: [star, musician, artist, person, woman, lady, adult, friend]
  pronoun: she
  setting: stage
actor:
  description: an actor in a red jacket and a yellow scarf
  words: [actor, film star, movie star, entertainer]
  also: [star, performer, artist, person, man, guy, adult, friend, presenter, comedian]
  pronoun: he
  setting: stage
dancer:
  description: a dancer in a pink tutu
  words: [dancer, ballerina, ballet dancer]
  also: [performer, artist, person, woman, lady, adult, friend]
  pronoun: she
  setting: stage
footballer:
  description: a footballer in a red shirt
  words: [footballer, player, football player, soccer player, sportsman, defender, supporter, goalkeeper, striker]
  also: [athlete, captain, person, man, guy, adult, friend, goalkeeper, basketball player]
  pronoun: he
  setting: stadium
athlete:
  description: an athlete with a headband and a medal
  words: [athlete, runner, winner, champion, sportswoman, competitor, gymnast, sprinter]
  also: [player, person, woman, lady, adult, friend, tennis player, swimmer, cyclist, golfer]
  pronoun: she
  setting: stadium
coach:
  description: a coach in a tracksuit and a cap
  words: [coach]
  also: [trainer, teacher, manager, person, man, guy, adult, friend, referee]
  pronoun: he
  setting: stadium
builder:
  description: a builder in a hard hat and a bright vest
  words: [builder, worker, construction worker, workman, carpenter, bricklayer, labourer]
  also: [person, man, guy, adult, friend, engineer, carpenter, miner]
  pronoun: he
  setting: street
mechanic:
  description: a mechanic in blue overalls and a cap
  words: [mechanic, plumber, technician, electrician]
  also: [worker, engineer, person, woman, lady, adult, friend, electrician]
  pronoun: she
cleaner:
  description: a cleaner with an apron and rubber gloves
  words: [cleaner, caretaker, janitor, housekeeper]
  also: [worker, person, man, guy, adult, friend]
  pronoun: he
office worker:
  description: an office worker in a suit and tie
  words: [office worker, businessman, clerk, salesman, employee, colleague, banker, accountant, programmer]
  also: [worker, boss, manager, lawyer, person, man, guy, adult, friend, secretary, agent, travel agent,
    chairman, governor, president, politician, mayor]
  pronoun: he
  setting: office
manager:
  description: a manager in a smart jacket
  words: [manager, boss, businesswoman, employer]
  also: [worker, office worker, colleague, president, person, woman, lady, adult, friend, director, architect,
    lawyer, receptionist, leader]
  pronoun: she
  setting: office
reporter:
  description: a reporter in a yellow coat
  words: [reporter, journalist]
  also: [worker, writer, person, woman, lady, adult, friend, interviewer, blogger, columnist]
  pronoun: she
  setting: street
shop assistant:
  description: a shop assistant in a red apron
  words: [shop assistant, shopkeeper, cashier, assistant, seller, sales assistant, saleswoman]
  also: [worker, clerk, person, woman, lady, adult, friend, hairdresser, barber, butcher, merchant]
  pronoun: she
  setting: shop
fisherman:
  description: a fisherman in a yellow raincoat
  words: [fisherman]
  also: [sailor, worker, person, man, guy, adult, friend]
  pronoun: he
  setting: beach
sailor:
  description: a sailor in a white cap
  words: [sailor, seaman]
  also: [worker, person, man, guy, adult, friend]
  pronoun: he
  setting: ship
tourist:
  description: a tourist with a sun hat and a camera
  words: [tourist, visitor, traveller, traveler, passenger, holidaymaker]
  also: [guest, stranger, person, man, guy, adult, friend, photographer]
  pronoun: he
explorer:
  description: an explorer with a hat and a rucksack
  words: [explorer, backpacker, hiker, camper, climber, mountaineer]
  also: [traveller, traveler, tourist, person, woman, lady, adult, friend, tour guide, guide, climber,
    zookeeper]
  pronoun: she
  setting: forest
soldier:
  description: a palace guard in a red tunic and a tall hat
  words: [soldier]
  also: [guard, officer, person, man, guy, adult, friend]
  pronoun: he
  setting: castle
judge:
  description: a judge in a wig and a black robe
  words: [judge]
  also: [lawyer, person, woman, lady, adult, friend]
  pronoun: she
king:
  description: a king with a crown and a red robe
  words: [king, emperor]
  also: [ruler, leader, father, person, man, guy, adult, friend, lord]
  pronoun: he
  setting: castle
queen:
  description: a queen with a crown and a purple gown
  words: [queen, empress]
  also: [ruler, leader, mother, person, woman, lady, adult, friend]
  pronoun: she
  setting: castle
prince:
  description: a prince with a small crown and a cape
  words: [prince]
  also: [boy, son, person, friend]
  pronoun: he
  setting: castle
princess:
  description: a princess with a tiara and a pink gown
  words: [princess]
  also: [girl, daughter, person, friend]
  pronoun: she
  setting: castle
knight:
  description: a knight in shining armour
  words: [knight, warrior]
  also: [soldier, hero, guard, person, man, guy, adult, friend]
  pronoun: he
  setting: castle
wizard:
  description: a wizard with a long white beard
  words: [wizard]
  also: [magician, old man, person, man, guy, adult, friend]
  pronoun: he
  setting: castle
witch:
  description: a friendly witch in a pointed hat
  words: [witch]
  also: [person, woman, lady, adult, friend]
  pronoun: she
  setting: forest
magician:
  description: a magician with a top hat and a cape
  words: [magician]
  also: [performer, person, man, guy, adult, friend]
  pronoun: he
  setting: stage
clown:
  description: a clown with a red nose
  words: [clown]
  also: [performer, person, man, guy, adult, friend]
  pronoun: he
  setting: stage
cowboy:
  description: a cowboy with a wide hat and a red scarf
  words: [cowboy]
  also: [person, man, guy, adult, friend, sheriff, rider]
  pronoun: he
  setting: farm
superhero:
  description: a superhero with a red cape
  words: [superhero, hero]
  also: [person, man, guy, adult, friend]
  pronoun: he
  setting: street
thief:
  description: a thief with a mask and a striped jumper
  words: [thief, robber, burglar, criminal, villain]
  also: [suspect, stranger, person, man, guy, adult, friend, prisoner]
  pronoun: he
  setting: street
fairy:
  description: a fairy with wings and flowers in her hair
  words: [fairy]
  also: [girl, person, friend]
  pronoun: she
  setting: forest
vet:
  description: a vet in green with a paw badge
  words: [vet, veterinarian]
  also: [doctor, worker, person, woman, lady, adult, friend]
  pronoun: she
  setting: hospital
dentist:
  description: a dentist with a tooth on his white coat
  words: [dentist]
  also: [doctor, worker, person, man, guy, adult, friend]
  pronoun: he
  setting: hospital
surgeon:
  description: a surgeon in a cap and a mask
  words: [surgeon]
  also: [doctor, worker, person, woman, lady, adult, friend]
  pronoun: she
  setting: hospital
hairdresser:
  description: a hairdresser with scissors and a comb in her apron
  words: [hairdresser, hair stylist]
  also: [worker, person, woman, lady, adult, friend]
  pronoun: she
  setting: shop
barber:
  description: a barber with scissors and a comb in his apron
  words: [barber]
  also: [hairdresser, worker, person, man, guy, adult, friend]
  pronoun: he
  setting: shop
headteacher:
  description: a grey-haired headteacher with a suit and a name badge
  words: [headteacher, headmaster, principal, head teacher, headmistress]
  also: [teacher, boss, worker, person, man, guy, adult, friend]
  pronoun: he
  setting: classroom
santa:
  description: Santa, with a red coat and a white beard
  words: [Santa, Santa Claus, Father Christmas]
  also: [old man, person, man, guy, adult, friend]
  pronoun: he
  setting: snow
ninja:
  description: a ninja in a dark hood and a red belt
  words: [ninja]
  also: [person, friend]
  pronoun: he
zombie:
  description: a friendly green zombie in a patched shirt
  words: [zombie]
  also: [monster, creature, person, friend]
  pronoun: he
  setting: castle
vampire:
  description: a friendly vampire with a high-collared cape
  words: [vampire, Dracula]
  also: [monster, creature, person, friend]
  pronoun: he
  setting: castle
elf:
  description: an elf with pointed ears and a green hat
  words: [elf]
  also: [creature, person, friend]
  pronoun: he
  setting: forest
giant:
  description: a huge giant with a red beard
  words: [giant]
  also: [person, man, guy, adult, friend]
  pronoun: he
  setting: mountains
bride:
  description: a bride with a veil and flowers
  words: [bride]
  also: [wife, person, woman, lady, adult, friend]
  pronoun: she
  setting: garden
angel:
  description: an angel with wings and a halo
  words: [angel]
  also: [person, friend]
  pronoun: she
  setting: sky
photographer:
  description: a photographer with a big camera
  words: [photographer]
  also: [worker, person, woman, lady, adult, friend]
  pronoun: she
baker:
  description: a baker with a white hat and a basket of loaves
  words: [baker]
  also: [cook, worker, person, woman, lady, adult, friend]
  pronoun: she
  setting: kitchen
courier:
  description: a delivery person with a cap and a parcel
  words: [delivery person, courier, delivery man, delivery driver, messenger]
  also: [driver, worker, person, man, guy, adult, friend]
  pronoun: he
  setting: street
schoolgirl:
  description: a fair-haired schoolgirl with plaits and a rucksack
  words: [schoolgirl]
  also: [girl, child, kid, pupil, student, classmate, sister, daughter, person, friend]
  pronoun: she
writer:
  description: a writer with a pen and a page
  words: [writer, author, novelist, poet]
  also: [worker, person, woman, lady, adult, friend]
  pronoun: she
  setting: library
reader:
  description: a reader with an open book
  words: [reader, storyteller]
  also: [person, man, guy, adult, friend]
  pronoun: he
  setting: library
composer:
  description: a composer with wild hair and sheet music
  words: [composer]
  also: [musician, person, man, guy, adult, friend]
  pronoun: he
  setting: stage
director:
  description: a film director with a clapperboard
  words: [director, film director]
  also: [boss, worker, person, man, guy, adult, friend]
  pronoun: he
  setting: stage
engineer:
  description: an engineer with a hard hat and a plan of a bridge
  words: [engineer, architect]
  also: [worker, person, woman, lady, adult, friend]
  pronoun: she
  setting: street
lawyer:
  description: a lawyer in a wig and a black gown
  words: [lawyer]
  also: [worker, person, man, guy, adult, friend]
  pronoun: he
  setting: office
receptionist:
  description: a receptionist with a headset and a name badge
  words: [receptionist]
  also: [worker, person, woman, lady, adult, friend]
  pronoun: she
  setting: office
secretary:
  description: a secretary with a notepad and a pen
  words: [secretary]
  also: [assistant, office worker, worker, person, man, guy, adult, friend]
  pronoun: he
  setting: office
interviewer:
  description: an interviewer with a microphone
  words: [interviewer, presenter]
  also: [reporter, journalist, host, worker, person, man, guy, adult, friend]
  pronoun: he
  setting: stage
spy:
  description: a spy with dark glasses and a long coat
  words: [spy, secret agent]
  also: [agent, person, woman, lady, adult, friend]
  pronoun: she
  setting: street
tour guide:
  description: a tour guide with a yellow flag
  words: [tour guide, guide]
  also: [worker, person, woman, lady, adult, friend]
  pronoun: she
  setting: street
security guard:
  description: a security guard in a black uniform
  words: [security guard, guard]
  also: [officer, worker, person, man, guy, adult, friend]
  pronoun: he
referee:
  description: a referee with a striped shirt and a whistle
  words: [referee]
  also: [person, man, guy, adult, friend]
  pronoun: he
  setting: stadium
guitarist:
  description: a guitarist with an orange guitar
  words: [guitarist]
  also: [musician, player, person, woman, lady, adult, friend]
  pronoun: she
  setting: stage
tennis player:
  description: a tennis player with a racket and a ball
  words: [tennis player]
  also: [player, athlete, person, woman, lady, adult, friend]
  pronoun: she
  setting: stadium
cyclist:
  description: a cyclist with a helmet and a bicycle on his shirt
  words: [cyclist]
  also: [rider, athlete, person, man, guy, adult, friend]
  pronoun: he
  setting: street
swimmer:
  description: a swimmer with a cap and goggles
  words: [swimmer]
  also: [athlete, person, man, guy, adult, friend]
  pronoun: he
  setting: pool
butcher:
  description: a butcher with an apron and a string of sausages
  words: [butcher]
  also: [worker, person, man, guy, adult, friend]
  pronoun: he
  setting: shop
zookeeper:
  description: a zookeeper with a hat and a paw badge
  words: [zookeeper]
  also: [worker, person, man, guy, adult, friend]
  pronoun: he
  setting: zoo
mayor:
  description: a mayor with a red coat and a golden chain
  words: [mayor, politician]
  also: [leader, politician, person, woman, lady, adult, friend]
  pronoun: she
  setting: street
sheriff:
  description: a sheriff with a wide hat and a golden star
  words: [sheriff]
  also: [cowboy, officer, person, man, guy, adult, friend]
  pronoun: he
  setting: desert
pharaoh:
  description: a pharaoh with a striped headdress
  words: [pharaoh]
  also: [king, ruler, Egyptian, person, man, guy, adult, friend]
  pronoun: he
  setting: nile
scribe:
  description: a scribe in a white robe, with pages and a pen
  words: [scribe]
  also: [writer, Egyptian, person, man, guy, adult, friend]
  pronoun: he
  setting: nile
viking:
  description: a red-bearded Viking in a helmet
  words: [Viking]
  also: [warrior, sailor, person, man, guy, adult, friend]
  pronoun: he
  setting: harbour
roman:
  description: a Roman soldier with a crested helmet
  words: [Roman, Roman soldier, centurion, legionary, gladiator]
  also: [soldier, warrior, person, man, guy, adult, friend]
  pronoun: he
  setting: ancient_city
philosopher:
  description: a bearded thinker in a white robe
  words: [philosopher, senator]
  also: [teacher, Greek, person, man, guy, adult, friend]
  pronoun: he
  setting: ancient_city
caveman:
  description: a wild-haired man in a brown tunic
  words: [caveman, hunter, hunter-gatherer]
  also: [person, man, guy, adult, friend]
  pronoun: he
  setting: cave
merchant:
  description: a merchant in a green robe
  words: [merchant, trader, stallholder]
  also: [seller, person, man, guy, adult, friend]
  pronoun: he
  setting: market
peasant:
  description: a peasant in a patched shirt
  words: [peasant, shepherd, servant]
  also: [farmer, worker, person, man, guy, adult, friend]
  pronoun: he
  setting: village_green
archaeologist:
  description: an archaeologist in a sun hat
  words: [archaeologist, geologist, palaeontologist, paleontologist, historian]
  also: [scientist, person, woman, lady, adult, friend]
  pronoun: she
  setting: desert
ranger:
  description: a ranger in a green uniform
  words: [ranger, park ranger, forester]
  also: [worker, person, woman, lady, adult, friend]
  pronoun: she
  setting: forest
lifeguard:
  description: a lifeguard in yellow and red
  words: [lifeguard]
  also: [worker, person, woman, lady, adult, friend]
  pronoun: she
  setting: beach
paramedic:
  description: a paramedic in green, with a stethoscope
  words: [paramedic, medic]
  also: [worker, person, woman, lady, adult, friend]
  pronoun: she
  setting: street
miner:
  description: a miner in a hard hat
  words: [miner]
  also: [worker, person, man, guy, adult, friend]
  pronoun: he
  setting: cave
diver:
  description: a diver in a dark suit
  words: [diver, scuba diver]
  also: [swimmer, person, woman, lady, adult, friend]
  pronoun: she
  setting: beach
volunteer:
  description: a volunteer in a bright vest
  words: [volunteer, helper]
  also: [worker, person, woman, lady, adult, friend]
  pronoun: she
  setting: park
