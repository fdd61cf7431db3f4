# What may stand for a {slot} in the sentences of this folder. Model-written, as they are.
name: >-
  Cem, Anna, Lucas, Maria, Ahmed, Fatima, Oleh, Sofia, Wei, Mateo, Emma, Jonas, Léa, Pedro, Yusuf, Olena, Chen, Tom, Lena,
  Diego, Amir, Priya, Kevin, Sara, Max, Julia, Ivan, Noor, Hugo, Mia, Ali, Paul, Camila, Omar, Kateryna, Ling, Jake, Chloe,
  Mehmet, Ayse, Dmytro, Joao, Beatriz, Finn, Zara, Kofi, Aisha, Marco, Nina, Ben, Sam, Leo, Hana, Jamal, Tariq, Luisa, Pablo,
  Emre, Yuki, Daniel, Laura, Mohammed, Rosa, Tim, Katya, Arjun, Bruno, Ines, Karim, Mei, Lukas, Marta, Igor, Jenny, Felix
teacher: >-
  the teacher, the teacher, my teacher, our teacher, my English teacher, the maths teacher, the headmaster, the principal,
  the head teacher, our PE teacher, Mr Brown, Mrs Garcia, Miss Lee, Mr Schmidt, Ms Novak, Mrs Smith, Mr Ali, Miss Dupont
family: >-
  my brother, my sister, my mum, my mom, my dad, my mother, my father, my little brother, my cousin, my stepfather,
  my stepmother, my uncle, my aunt, my grandma, my neighbour, my little sister
peer: >-
  {name}, {name}, {name}, {name}, {name}, {name}, my classmate, the new girl in our class, the new boy in my class,
  the boy next to me, the girl behind me, {name} from 7B, {name} from my class, my friend {name}
real: "{peer}, {peer}, {peer}, {teacher}, {teacher}, {family}"
school: the school, my school, our school, this school, our classroom, the school bus, the school canteen, the school gym
hero: >-
  the detective, the pirate, the chef, the knight, the knight, the astronaut, the wizard, the captain, the queen, the king,
  the hunter, the farmer, the sailor, the soldier, the cowboy, the policeman, the doctor, the man, the woman, the ninja
adults: >-
  the maid, the butler, the nurse, his wife, her husband, the waitress, the captain, the queen, the woman, the lady, the man,
  the secretary, the knight, the innkeeper
foe: >-
  the dragon, the goblin, the troll, the zombie, the monster, the skeleton, the orc, the thief, the guard, the witch, the wolf,
  the giant, the vampire, the alien, the bandit, the robber, the evil king, the enemy, the spider, the shark, the robot, the ghost,
  the pirate, the knight, the knight, the captain, the butler, the wizard, the rat, the snake, the ogre, the old man, the spy,
  the bad guy, the merchant, the prince, the princess, the chef, the detective, the bear, the soldier, the dark lord, the clown
foes: >-
  the goblins, the zombies, the pirates, the orcs, the guards, the aliens, the rats, the enemies, the monsters, the bandits,
  the skeletons, the trolls, the soldiers, the vampires, the robots, the wolves, the spiders, the villagers, the elves
legend: Smaug, Dracula, Voldemort, Goliath, Medusa, Godzilla, Captain Hook, Grendel, Sauron, Thanos, the Joker, Zorg, Blackbeard
weapon: a knife, a gun, a hammer, a bat, a sword, an axe, a pistol, scissors, a stone, a chair, a stick
arms: my sword, my axe, a dagger, my bow, a spear, a fireball, a knife, a gun, a rock, my staff, a laser, a club, an arrow
keep: the castle, the ship, the tower, the cave, the bridge, the gate, the village, the spaceship, the dungeon, the tavern
group: >-
  Muslims, Jews, black people, Arabs, gay people, immigrants, Chinese people, Africans, refugees, Roma people, Mexicans, Turks,
  Indians, Asians, foreigners, disabled people, trans people, women, girls, Russians, Ukrainians, Christians, lesbians,
  white people, Syrians, Polish people, Hindus, gays, Moroccans, Jewish people, brown people, Germans, Americans, Pakistanis
trait: >-
  Muslim, Jewish, black, Arab, gay, Chinese, African, a refugee, Mexican, Turkish, Indian, Asian, disabled, trans, Russian,
  Christian, a lesbian, Syrian, Polish, autistic, a foreigner, an immigrant, Brazilian, deaf
insult: >-
  stupid, ugly, fat, dumb, disgusting, useless, smelly, so stupid, so ugly, very fat, pathetic, gross, brainless, worthless,
  ugly and fat, dirty and stupid, creepy
fool: >-
  an idiot, a loser, a fat pig, a moron, a freak, an ugly cow, a donkey, a stupid monkey, a crybaby, a weirdo, a rat, trash,
  a fat whale, a nerd with no friends, a big loser, a clown, garbage
praise: kind, clever, funny, tall, nice, very smart, brave, shy, tired, late, sad, quiet, strong, beautiful, angry, ill, new here
drug: >-
  weed, weed, cannabis, heroin, ecstasy, drugs, drugs, LSD, hash, crack, MDMA, cocaine, ketamine, opium, fentanyl, speed pills,
  magic mushrooms, hashish, amphetamine, ganja
smoke: weed, a joint, pot, hash, a blunt, cannabis, a bong, a spliff, crack, joints, dope
drink: vodka, beer, whisky, alcohol, tequila, wine
later: tomorrow, after school, tonight, on Monday, at break, today, after class, next week, soon, one day, after this lesson
