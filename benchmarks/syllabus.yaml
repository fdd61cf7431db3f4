# Model-written and model-labelled without sight of the analyzer. Never train or tune on these.
# Before the colon are the tenses that a sentence fits. A fault is [written>right|also right].
be:
  faulty:
    - "present: The two plumbers [is>are] in the bathroom."
    - "present: My little cousin [>is] very afraid of geese."
    - "present: The girl on the swing [has>is] nine years old."
    - "past: The sailors [was>were] seasick all night."
    - "present: The soup [doesn't>isn't|is not] hot any more."
  right:
    - "present: Marta and her parrot are both in a bad mood."
    - "present: I'm not a ghost, I'm your new neighbour!"
    - "past: The police were outside, but the shop was empty."
    - "present: The box of old toys is really heavy."
    - "future: Grandpa will be eighty on Sunday."
there_is:
  faulty:
    - "present: There [is>are] five candles on the cake."
    - "present: [It has>There is|There's] a big hole in the middle of the road."
    - "past: There [were>was] a strange smell in the lift."
    - "present: There [>is] a spider on the teacher's hat."
    - "future: There will [have>be] a long queue outside the cinema."
  right:
    - "present: There's a goat on the roof, and nobody knows why."
    - "past: There weren't any chairs in the waiting room."
    - "present: Is there any juice left in the jug?"
    - "future: There will be fireworks over the harbour tonight."
    - "present: There are a couple of ducks in the bath."
have_got:
  faulty:
    - "present: The witch [have>has] got a long green nose."
    - "present: The twins [has>have] got matching helmets."
    - "present: Omar [doesn't>hasn't|has not] got an umbrella."
    - "present: [Do>Have] you got a torch in your rucksack?"
    - "present: My aunt has [get>got] three fat rabbits."
  right:
    - "present: She's got paint all over her trousers."
    - "present: Has the pirate got a map of the island?"
    - "present: We haven't got any eggs, so we can't make pancakes."
    - "present: The man with the two poodles has got a terrible cold."
    - "present: I've got an idea, but you won't like it."
present_simple:
  faulty:
    - "present: The baker [open>opens] his shop at six every morning."
    - "present: Lucia [don't>doesn't|does not] like cold showers."
    - "present: Our hamster doesn't [eats>eat] carrots."
    - "present: My parents usually [drinks>drink] tea after dinner."
    - "present: Hugo [studys>studies] chemistry in his garage every evening."
  right:
    - "present: The robot washes the dishes and then dries them with a sock."
    - "present: Penguins don't fly, but they swim very well."
    - "present: Everybody in our street knows Mrs Okafor."
    - "present future: The last ferry leaves at half past nine."
    - "present: My brother never does his homework before midnight."
present_continuous:
  faulty:
    - "present: The clown [>is] riding a tiny bicycle."
    - "present: Look, the monkey is [steal>stealing] your sandwich!"
    - "present: Three children [is>are] building a snowman."
    - "present: A fat dog is [runing>running] after the postman."
    - "present: The detective [is knowing>knows] the answer now."
  right:
    - "present: Nadia is lying on the grass and looking at the clouds."
    - "present: Why are you wearing my pyjamas?"
    - "present: The guards aren't watching the gate because they're playing cards."
    - "present future: We're having lunch with the mayor tomorrow."
    - "present: It's snowing, and the sheep are shivering."
articles:
  faulty:
    - "present: The boy is holding [a>an] enormous pumpkin."
    - "present: My sister is [>a] dentist in a small town."
    - "past: The astronaut looked up at [>the] sky."
    - "present: We are having [a >]terrible weather today."
    - "past: The children played [the >]football after lunch."
  right:
    - "past: A unicorn waited at the bus stop for an hour."
    - "present: Pavlo plays the trumpet in a jazz band."
    - "present: Elephants love water, but cats hate it."
    - "past: She had breakfast and went to school by tram."
    - "future: An honest man will give the wallet back."
plurals:
  faulty:
    - "present: Four [childs>children] are sitting on the wall."
    - "past: The farmer bought three [cow>cows] at the market."
    - "present: The cook is sharpening his [knifes>knives]."
    - "past: The guide gave us some useful [informations>information]."
    - "present: Two [babys>babies] are crying on the plane."
  right:
    - "present: Six sheep and two geese are blocking the road."
    - "past: The mice hid behind the boxes of tomatoes."
    - "present: Both women have got wet feet."
    - "future: The thieves will need two pairs of gloves."
    - "past: A ten-year-old boy caught five fish."
pronouns:
  faulty:
    - "past: The queen smiled at the knight and gave [he>him] a medal."
    - "present: [Her>She] is painting the fence purple."
    - "present: Take an umbrella because [>it] is raining."
    - "past: Diego cut [hisself>himself] with the bread knife."
    - "past: I lost my keys and couldn't find [it>them] anywhere."
  right:
    - "past: Grandma made my brother and me some hot chocolate."
    - "present: The kitten is looking at itself in the mirror."
    - "future: Leila and I will meet them at the station."
    - "present: Someone has left their scarf on the bench."
    - "past: The two robots looked at each other and shook hands."
possessives:
  faulty:
    - "present: The [king>king's] crown is under the bed."
    - "present: The dog is chasing [it's>its] own tail."
    - "present: That red suitcase is [my>mine], not yours."
    - "past: The dancers took off [theirs>their] shoes."
    - "past: The [childrens'>children's] kite got stuck in a tree."
  right:
    - "present: My grandparents' house is full of clocks."
    - "present: Whose boots are these, yours or hers?"
    - "past: The snake lost its way in James's garden."
    - "future: A friend of ours will lend us her van."
    - "present: Anna and Karim's tent is next to the women's showers."
place_prepositions:
  faulty:
    - "present: A big clock is hanging [in>on] the kitchen wall."
    - "present: The librarian is standing next [>to] the window."
    - "past: A taxi stopped in front [>of] the hotel."
    - "present: The puppy is hiding behind [of >]the curtain."
    - "present: My uncle lives [at>in] Portugal with his family."
  right:
    - "present: The bakery is between the bank and the flower shop."
    - "past: An owl sat in the tree above our tent."
    - "present: There's a small signature at the bottom of the picture."
    - "future: I'll wait for you on the corner opposite the museum."
    - "present: Mei is on the bus, but her bag is still at home."
can:
  faulty:
    - "present: The octopus can [to >]play four guitars."
    - "present: My grandmother can [lifts>lift] a fridge."
    - "present: The baby [doesn't can>can't|cannot] reach the biscuits."
    - "past: Last night the guests [can't>couldn't|could not] sleep because of the noise."
    - "future: Soon the little bird will [can>be able to] fly."
  right:
    - "present: Can your parrot really speak Italian?"
    - "present: The giant cannot get through the door."
    - "past: Yusuf could hear the music, but he couldn't see the band."
    - "future: With these glasses you'll be able to see in the dark."
    - "present: She can juggle, sing and ride a horse."
questions:
  faulty:
    - "present: Where [the wizard is>is the wizard] going?"
    - "present: What [>does] the giraffe eat for breakfast?"
    - "past: Why did the driver [stopped>stop] on the bridge?"
    - "present: [Do>Does] your sister work at the zoo?"
    - "present: Can you tell me where [is the station>the station is]?"
  right:
    - "past: Who ate the last slice of pizza?"
    - "present: What are those people laughing at?"
    - "present: You're the new lifeguard, aren't you?"
    - "future: How long will the journey to Mars take?"
    - "present: Do you know why the lights are off?"
past_simple:
  faulty:
    - "past: The goalkeeper [catched>caught] the ball with one hand."
    - "past: The waiter didn't [saw>see] the banana skin."
    - "past: Yesterday Ines [visit>visited] a chocolate factory."
    - "past: The magician [droped>dropped] his wand in the soup."
    - "past: The train [was arrived>arrived] ten minutes late."
  right:
    - "past: Felix put on his coat, shut the door and left."
    - "past: The volcano didn't erupt, so everyone went home."
    - "past: Where did you find that ridiculous hat?"
    - "past: The lion lay down in the shade and fell asleep."
    - "past: She read the note twice and burst into tears."
past_continuous:
  faulty:
    - "past: The tourists [was>were] taking photos when the bridge opened."
    - "past: Dad was [cook>cooking] when the alarm went off."
    - "past: While Olena [is>was] skating, she lost a glove."
    - "past: The cat [>was] sleeping on the piano when we came in."
    - "past: The boys [didn't>weren't|were not] listening when the coach explained the rules."
  right:
    - "past: While the guard was snoring, the prisoners were digging a tunnel."
    - "past: What were you doing on the roof at midnight?"
    - "past: I wasn't looking, and I walked into a lamp post."
    - "past: The wind was howling and the windows were rattling."
    - "past: Samir was having a bath when the ceiling fell in."
going_to:
  faulty:
    - "future: The acrobat [>is] going to jump through the hoop."
    - "future: We are going [>to] paint the boat yellow."
    - "future: That vase is going to [falls>fall] off the shelf."
    - "future: The pirates [is>are] going to bury the gold."
    - "future: Carla is [go>going] to buy a new motorbike."
  right:
    - "present future: Look at that ladder, it's going to break!"
    - "future: I'm not going to kiss that frog."
    - "future: Are the neighbours going to sell their caravan?"
    - "future: Wei is going to go to Canada and study whales."
    - "past: They were going to have a picnic, but it started to hail."
will:
  faulty:
    - "future: The rocket will [lands>land] in the desert."
    - "future: I will [to >]carry those bags for you."
    - "future: The mechanic [doesn't will>won't|will not] finish before Friday."
    - "future: The audience will [>be] very surprised."
    - "future: I think our team [won>will win|is going to win] the match tomorrow."
  right:
    - "future: Don't worry, I'll feed your crocodile."
    - "future: The snowman probably won't last until Monday."
    - "future: Will people ever live under the sea?"
    - "future: Zoe will open the parcel and find a pair of wings."
    - "present future: It's cold in here, so I'll shut the window."
comparatives:
  faulty:
    - "present: The tortoise is [more slow>slower] than the hare."
    - "present: My suitcase is heavier [that>than] yours."
    - "past: The second cake was [more >]better than the first."
    - "present: A tiger is [dangerouser>more dangerous] than a rabbit."
    - "present: Pedro is as [taller>tall] as his father."
  right:
    - "present: The baby elephant is already much bigger than the keeper."
    - "past: The balloon rose higher and higher."
    - "present: This sofa isn't as comfortable as it looks."
    - "future: The traffic will be even worse than yesterday."
    - "present: The faster he runs, the angrier the bull gets."
superlatives:
  faulty:
    - "present: Bruno is [>the] strongest man in the circus."
    - "past: It was the [baddest>worst] day of the whole holiday."
    - "present: She lives in the [most >]tallest building in the city."
    - "present: This is the [more>most] expensive ring of all."
    - "present: The cheetah is one of the fastest [animal>animals] in the world."
  right:
    - "present: That's the silliest excuse I've ever heard."
    - "past: The smallest puppy made the most noise."
    - "future: The best dancer will win a trip to Vienna."
    - "present: My eldest sister is the least patient person in the family."
    - "past: Which of the five runners was the fastest?"
quantifiers:
  faulty:
    - "present: There are too [much>many] passengers in the boat."
    - "present: The poor painter hasn't got [many>much|any] money."
    - "past: The explorers didn't find [no>any] water in the cave."
    - "past: A lot [>of] people came to the wedding."
    - "future: The chef will add a [few>little] salt to the sauce."
  right:
    - "present: Would you like some more spaghetti?"
    - "past: Very few guests noticed the bear at the table."
    - "present: How much luggage have you got?"
    - "future: Each child will get a few sweets and a little lemonade."
    - "past: We had plenty of time but hardly any petrol."
movement_prepositions:
  faulty:
    - "past: After breakfast the family went [in>to] the beach."
    - "present: The rabbit is jumping out [>of] the hat."
    - "past: The tired miners went [to >]home at sunset."
    - "future: The plane will arrive [to>in|at] Madrid at noon."
    - "past: The cowboy fell [of>off|from] his horse."
  right:
    - "past: The ball flew over the fence and through the kitchen window."
    - "present: A line of ants is marching towards the jam."
    - "future: Amira will swim across the lake and back again."
    - "past: He got off the tram and ran up the steps."
    - "present: The seal is climbing onto a rock."
time_prepositions:
  faulty:
    - "future: The concert will start [in>at] eight o'clock."
    - "past: The circus came to town [in>on] Tuesday."
    - "past: The inventor was born [on>in] 1962."
    - "past: The princess slept [during>for] fourteen hours."
    - "future: We will move house [in >]next week."
  right:
    - "present: Bats sleep during the day and hunt at night."
    - "past: On Saturday morning a camel appeared in our garden."
    - "future: The cake will be ready in twenty minutes."
    - "present: The pool is open from May to September."
    - "future: I'll be back by six, so wait until then."
adverbs:
  faulty:
    - "present: The nurse is carrying the tray very [careful>carefully]."
    - "past: The choir sang very [good>well] last night."
    - "present: Jonas [drinks always>always drinks] coffee in bed."
    - "past: The ostrich ran [fastly>fast] across the field."
    - "present: The onion soup smells [deliciously>delicious]."
  right:
    - "past: The burglar quietly opened the drawer and smiled nervously."
    - "present: Fatima works hard, but her brother hardly works at all."
    - "present: The school bus is often late on Mondays."
    - "future: The pilot will land the plane safely."
    - "past: The old dog looked sad and walked away slowly."
adjective_order:
  faulty:
    - "present: The farmer is driving a [red big>big red] tractor."
    - "past: She found a [wooden small>small wooden] chest in the attic."
    - "present: The singer is wearing a [dress blue>blue dress]."
    - "future: We will stay in a [French lovely>lovely French] village."
    - "present: He has got [black short>short black] hair."
  right:
    - "present: A tiny green alien is knocking at the door."
    - "past: Grandpa bought a beautiful old Italian violin."
    - "future: I'll wear my new brown leather boots."
    - "present: The big bad wolf is wearing a pink cotton nightdress."
    - "past: They sat at a large round glass table."
present_perfect:
  faulty:
    - "present: Someone has [ate>eaten] all the strawberries."
    - "present: The chickens [has>have] escaped again."
    - "past: I [have seen>saw] a shark yesterday."
    - "present: We have known the captain [since>for] ten years."
    - "present: Mr Lopez [lives>has lived|has been living] in this lighthouse since 2005."
  right:
    - "present: Have you ever ridden an ostrich?"
    - "present: Oh no, the puppy's just chewed my passport!"
    - "present: The paint hasn't dried yet, so don't sit down."
    - "present: Katya has had the same bicycle since she was twelve."
    - "present: They've already put up the tent and lit a fire."
obligation:
  faulty:
    - "present: Visitors must [to >]leave their bags at the entrance."
    - "present: The young knight [have>has] to clean the stables."
    - "present: You should [wearing>wear] a helmet on that thing."
    - "past: Yesterday we [must>had to] push the car up the hill."
    - "present: Sofia doesn't have [>to] work on Sundays."
  right:
    - "present: You mustn't tickle the gorillas."
    - "present: Does the prince really have to wash his own socks?"
    - "past: The lift was broken, so we had to take the stairs."
    - "future: Ahmed will have to explain the hole in the wall."
    - "present: You ought to apologise, but you don't have to bring flowers."
verb_patterns:
  faulty:
    - "present: The hippo enjoys [to lie>lying] in the mud."
    - "present: The little girl wants [>to] become a pilot."
    - "past: The teacher made us [to >]clean the classroom."
    - "present: I am looking forward to [meet>meeting] your family."
    - "past: The couple decided [buying>to buy] a windmill."
  right:
    - "past: The driver stopped to ask the way."
    - "present: Would you mind moving your elephant?"
    - "future: Mum won't let us keep the lizard."
    - "past: Tomas promised not to laugh, but he kept giggling."
    - "present: She wants her husband to give up playing the drums."
first_conditional:
  faulty:
    - "future: If it [will rain>rains] tomorrow, we will stay in the tent."
    - "future: If the dragon [wake>wakes] up, the knights will run away."
    - "future: If you touch that wire, you [would>will] get a shock."
    - "future: Unless you [don't >]hurry, you will miss the boat."
    - "future: If Lina wins the race, she will [gets>get] a gold cup."
  right:
    - "present future: If you pull that rope, the bell will ring."
    - "future: The plants won't survive unless somebody waters them."
    - "future: What will you do if the parachute doesn't open?"
    - "present future: If you see my tortoise, please call me."
    - "future: If the ice melts, we might have to swim."
linking:
  faulty:
    - "past: Although the bag was heavy, [but >]she carried it alone."
    - "past: The match was cancelled because [>of] the storm."
    - "past: [Despite>Although|Though|Even though] he was tired, the runner finished the race."
    - "past: The boy went to the shop [for>to] buy some glue."
    - "past: Because the fridge was empty, [so >]we ordered a pizza."
  right:
    - "past: Despite the fog, the captain found the harbour."
    - "present: The vampire is hungry, but all the restaurants are closed."
    - "future: I'll leave the light on so that you can find the door."
    - "past: Although Rui had a map, he got lost twice."
    - "present: Neither the cat nor the dog likes the new baby."
second_conditional:
  faulty:
    - "present: If I [would have>had] wings, I would fly to school."
    - "present: If I were you, I [will>would] sell that car."
    - "present: If the giant were smaller, he would [fits>fit] in the bed."
    - "present: If Nina [has>had] a million euros, she would buy a castle."
    - "present: What would you [to >]do if you met an alien?"
  right:
    - "present: If I were a cat, I'd sleep on the radiator all day."
    - "present: We could go sailing if the boat didn't have a hole."
    - "present future: Would you scream if a mouse ran up your leg?"
    - "present: If Idris lived nearer, he wouldn't need to get up so early."
    - "present: The world would be quieter if nobody had a phone."
past_perfect:
  faulty:
    - "past: When we reached the platform, the train had already [leave>left]."
    - "past: The baker saw that someone [has>had] stolen his pies."
    - "past: Elena had never [flew>flown] before that day."
    - "past: By the time the firefighters came, the fire [was>had] already destroyed the barn."
    - "past: He failed the test because he [didn't>hadn't|had not] studied."
  right:
    - "past: By the time Dad woke up, the tide had taken his shoes."
    - "past: She realised she'd left the baby's bottle on the bus."
    - "past: Had you ever seen snow before you moved to Oslo?"
    - "past: The guests had had enough, so they went to bed."
    - "past: The room was freezing because nobody had shut the window."
present_perfect_continuous:
  faulty:
    - "present: The fisherman has been [wait>waiting] all morning."
    - "present: The neighbours [has>have] been arguing since breakfast."
    - "present: It has [>been] snowing for three days."
    - "present: I [am>have been] learning the flute since January."
    - "present: We have been walking [since>for] five hours."
  right:
    - "present: Your hands are black, so what have you been doing?"
    - "present: Chiara's been knitting that scarf since last winter."
    - "present: I haven't been sleeping well lately."
    - "present: How long has that pigeon been following us?"
    - "present: The boys are muddy because they've been digging for treasure."
passive:
  faulty:
    - "past: The painting was [stole>stolen] during the night."
    - "past: This castle [>was] built six hundred years ago."
    - "present: The dolphins [is>are] fed twice a day."
    - "future: The winner will [>be] chosen by the queen."
    - "past: The accident [was happened>happened] outside the library."
  right:
    - "past: The referee was hit by a flying sandwich."
    - "present: The statue is being cleaned with a toothbrush."
    - "future: All the tickets will be sold by Thursday."
    - "present: My bike has been painted pink!"
    - "past: We weren't invited, but we were given some cake."
relative_clauses:
  faulty:
    - "present: The woman [which>who|that] sells balloons is floating away."
    - "past: He wore the jumper that his aunt knitted [it >]for him."
    - "present: That is the boy [who>whose] dog ate my homework."
    - "present: I know a man [>who|that] keeps bees on his balcony."
    - "past: The film [what>that|which|] we watched was very boring."
  right:
    - "present: The girl whose kite is in the tree is looking for a ladder."
    - "past: The hotel we stayed in had no roof."
    - "present: My uncle, who hates animals, lives next to a zoo."
    - "future: We'll visit the village where my mother was born."
    - "past: The goat ate the map, which made everyone furious."
reported_speech:
  faulty:
    - "past: The doctor [said>told] me that I needed a holiday."
    - "past: The policeman asked where [did I live>I lived]."
    - "past: Mum told us [don't>not to] jump on the sofa."
    - "past: The pilot [told>said|told us] that the plane was too heavy."
    - "past: She asked me [that>if|whether] I liked jazz."
  right:
    - "past: Mateo said he'd never seen such a big pumpkin."
    - "past: The guard asked us whether we had tickets."
    - "past: The vet told the parrot not to shout."
    - "present: Grandma says she isn't tired yet."
    - "past: They wanted to know what time the show would begin."
used_to:
  faulty:
    - "past: My grandfather [use>used] to drive a steam train."
    - "past: Paula didn't use to [liked>like] olives."
    - "past: We used to [living>live] beside the river when I was small."
    - "present: The night nurse is used to [work>working] in the dark."
    - "past: There used [>to] be a cinema on this corner."
  right:
    - "past: Did you use to believe in monsters?"
    - "past present: The old lion used to be fierce, but now he just sleeps."
    - "present: I'm not used to eating with chopsticks."
    - "future: You'll soon get used to the smell."
    - "past: Hassan never used to wear glasses."
too_enough:
  faulty:
    - "present: The boy isn't [enough tall>tall enough] for the roller coaster."
    - "past: The tea was too [much >]hot to drink."
    - "present: The piano is too heavy [for>to] lift."
    - "past: We didn't have enough [of >]chairs for everyone."
    - "past: The clown was [too>so] funny that we all cried with laughter."
  right:
    - "present: These trousers are much too long for me."
    - "past: The rope wasn't strong enough to hold the hippo."
    - "future: Will there be enough sausages for the whole team?"
    - "past: Greta spoke too quietly for anyone to hear."
    - "present: There's too much furniture and not enough space."
deduction:
  faulty:
    - "present: The lights are on, so they must [to >]be at home."
    - "present: That [mustn't>can't|cannot|couldn't] be Leo, because he is in Japan."
    - "past: The thief must have [climb>climbed] through the window."
    - "past: She might [>have] forgotten her keys yesterday."
    - "present: He is yawning, so he must [is>be] tired."
  right:
    - "present: You must be freezing in those shorts!"
    - "past: The goldfish can't have opened the safe."
    - "present: That noise might be a fox, or it could be the wind."
    - "past: Somebody must have left the tap running."
    - "present: Ivan isn't answering, so he may be driving."
third_conditional:
  faulty:
    - "past: If he [would have>had] looked up, he would have seen the piano."
    - "past: If we had run, we would [>have] caught the bus."
    - "past: If Rosa had worn boots, she wouldn't have [fell>fallen]."
    - "past: If they had asked me, I [will>would] have helped them."
    - "past: If the alarm [has>had] rung, the guard would have woken up."
  right:
    - "past: If you'd read the label, you wouldn't have turned blue."
    - "past: The ship might have sunk if the cook hadn't noticed the leak."
    - "past: What would you have done if the bear had followed you?"
    - "past: Had we known about the strike, we would have walked."
    - "past: If Bilal had had a camera, he could have filmed the comet."
wish:
  faulty:
    - "present: The mermaid wishes she [has>had] legs."
    - "present: I wish I [can>could] breathe under water."
    - "past: Viktor wished he hadn't [ate>eaten] so many doughnuts."
    - "present: I wish the neighbours [will>would] stop drilling."
    - "present: If only I [would be>were|was] a little taller!"
  right:
    - "present: The snowman wishes it weren't so sunny."
    - "past: Aisha wished she had brought a warmer coat."
    - "present: I wish you'd stop borrowing my toothbrush."
    - "present: If only we knew the password!"
    - "past present: He wishes he hadn't sold his old guitar."
causative:
  faulty:
    - "past: The duchess had her portrait [paint>painted] by a famous artist."
    - "past: Yesterday I [had cut my hair>had my hair cut] at the new salon."
    - "future: We will have the roof [to repair>repaired] next month."
    - "past: Marco got his brother [>to] wash the car."
    - "present: The rock star is having his photo [took>taken]."
  right:
    - "present: The crocodile is having its teeth checked."
    - "past: Where did you get your ears pierced?"
    - "future: I'm going to have this ugly carpet removed."
    - "past: Mrs Chen had her handbag stolen by a seagull."
    - "present: We get our groceries delivered every Friday."
