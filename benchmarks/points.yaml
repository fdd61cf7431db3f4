# Five sentences for each grammar point. Model-written and model-labelled, without sight of the rules.
be:
- My little brother is afraid of the goat.
- We aren't tired yet.
- Are those apples sweet?
- I'm eleven years old and I'm from Peru.
- The soup isn't hot, but the plates are.
there_is:
- There's a frog in my boot.
- There are seven candles on the birthday cake.
- Is there any milk in the fridge?
- There aren't any people at the station today.
- Behind the school there is a small farm.
have_got:
- The witch has got a long green nose.
- I've got two rabbits and a goldfish.
- Have you got a red pencil?
- Snakes haven't got legs.
- She's got curly hair, but she hasn't got glasses.
present_simple:
- The farmer feeds his chickens every morning.
- Penguins don't fly.
- Does your uncle work in a hospital?
- We usually walk to school together.
- My cat doesn't like water.
present_continuous:
- Two girls are playing tennis in the park.
- Look, the baby's smiling!
- I'm not wearing my coat today.
- Why is the horse eating your hat?
- It is raining and the children are running home.
articles:
- An elephant is standing under a tree.
- I can see a boy and a dog, and the dog is very dirty.
- The sun is in the sky.
- Is your mother an engineer?
- He doesn't want an orange, he wants a banana.
plurals:
- Three mice live in the kitchen.
- The children are carrying heavy boxes.
- My feet are cold.
- Do wolves eat tomatoes?
- Two women and four babies are on the bus.
pronouns:
- She gives him a flower.
- They can't see us.
- Where are my keys? I need them.
- The monkey is looking at itself in the mirror.
- I love my grandpa and he loves me.
possessives:
- The king's crown is on the floor.
- That isn't your bike, it's mine.
- Their house has a yellow door.
- Is this Anna's scarf?
- The boys' shoes are next to our tent.
place_prepositions:
- The ball is under the sofa.
- A clown is standing between two lions.
- Is the bank opposite the library?
- Your bag isn't on the chair, it's behind the door.
- We are sitting in front of the fire.
can:
- My parrot can count to ten.
- I can't reach the top shelf.
- Can you ride a camel?
- The old man cannot open the window.
- Ducks can swim and they can fly too.
questions:
- Where does the giant sleep?
- What is the girl holding?
- Who ate my sandwich?
- How many legs does a spider have?
- Do you like pizza?
past_simple:
- The thief jumped out of the window and ran away.
- We didn't catch any fish yesterday.
- Did the princess find her shoe?
- Last summer I went to the mountains with my cousins.
- Tom bought an ice cream and dropped it.
past_continuous:
- The cook was singing when the phone rang.
- At nine o'clock we were watching a film.
- What were you doing in the garden?
- The driver wasn't looking at the road.
- While I was sleeping, the puppies were playing with my socks.
going_to:
- Look at those clouds, it's going to rain.
- I'm going to paint my room orange.
- Are they going to sell their boat?
- The boy isn't going to eat his vegetables.
- Be careful, that vase is going to fall!
will:
- One day robots will clean our houses.
- I'll carry that bag for you.
- The dragon won't hurt anybody.
- Will you come to my party on Saturday?
- I think our team will win tomorrow.
comparatives:
- The giraffe is taller than the house.
- My drawing is worse than yours.
- Is a train more comfortable than a bus?
- The puppy isn't as heavy as the cat.
- Today the queen looks much happier.
superlatives:
- The blue whale is the biggest animal in the world.
- She chose the most expensive dress in the shop.
- Who is the fastest runner in your class?
- It was the best day of my life.
- I'm not the youngest in my family.
quantifiers:
- There are a lot of bees in the garden.
- We haven't got much cheese.
- How many eggs do you need?
- The girl puts a little sugar and a few strawberries in the bowl.
- He has some bread, but he doesn't have any butter.
movement_prepositions:
- The rabbit jumps over the fence.
- We walked through the forest and across a bridge.
- Don't run down the stairs!
- Did the ball roll into the river?
- A bear is coming out of the cave and walking towards our car.
time_prepositions:
- The shop opens at eight o'clock.
- We don't go to school on Sundays.
- Is your birthday in March?
- Grandpa fell asleep during the concert.
- In the evening I play the piano from six to seven.
adverbs:
- The tortoise walks slowly.
- She closed the door very quietly.
- I don't sing well.
- Why are they shouting so loudly?
- Our teacher always drives carefully.
adjective_order:
- A big black dog is sitting by the gate.
- She's wearing a beautiful long red dress.
- Have you seen my little blue notebook?
- They live in an old wooden house.
- I don't like that ugly green plastic chair.
present_perfect:
- Somebody has broken the window.
- I've never seen a real tiger.
- Have you ever flown in a helicopter?
- The guests haven't arrived yet.
- She's just finished her homework.
obligation:
- You must wear a helmet.
- The prince has to wash the dishes every night.
- We mustn't feed the animals at the zoo.
- Do I have to get up early?
- He looks ill, so he should stay in bed.
verb_patterns:
- The seal enjoys playing with a ball.
- I want to be an astronaut.
- Would you like to dance?
- They decided not to climb the hill.
- Dad doesn't mind cooking, but he hates ironing.
first_conditional:
- If it snows, we'll make a snowman.
- The bird will fly away if you open the cage.
- If I don't hurry, I will miss the bus.
- What will she do if the shop is closed?
- The plants won't grow unless you water them.
linking:
- The boy is crying because he lost his kite.
- It was dark, so we turned on the lamp.
- Although the mouse is small, it isn't afraid.
- I called her twice, but she didn't answer.
- First they washed the car, and then they had lunch.
second_conditional:
- If I had wings, I would fly to Africa.
- What would you do if you met a ghost?
- The cat wouldn't be so fat if it ate less.
- If I were you, I'd take an umbrella.
- text: If we had a ladder that was long enough, we could reach the roof.
  also:
  - relative_clauses
  - too_enough
past_perfect:
- When we got to the station, the train had already left.
- The girl was sad because she'd lost her ring.
- Had you ever seen snow before that day?
- I hadn't locked the gate, so the sheep escaped.
- text: The guard said that somebody had taken the painting.
  also:
  - reported_speech
present_perfect_continuous:
- They have been waiting for the bus for an hour.
- It's been snowing since Monday.
- How long have you been learning the guitar?
- I haven't been sleeping well lately.
- text: The man who has been painting the fence is covered in spots.
  also:
  - relative_clauses
passive:
- The cake was eaten by a hungry goat.
- These toys are made in Japan.
- Has the car been repaired yet?
- We weren't invited to the wedding.
- The elephant is being washed by two keepers.
relative_clauses:
- The woman who lives next door has nine cats.
- Is this the key that opens the box?
- text: That's the village where I was born.
  also:
  - passive
- I don't know the boy whose dog is barking.
- Our tent, which was very old, fell down in the night.
reported_speech:
- The clown said that he was hungry.
- Mum told me not to touch the oven.
- She asked us where we lived.
- They said they wouldn't be late.
- text: The policeman asked if I had seen a monkey.
  also:
  - past_perfect
used_to:
- My grandfather used to be a sailor.
- I didn't use to like carrots.
- Did you use to have long hair?
- There used to be a cinema in this street.
- text: We used to play in a field that was full of cows.
  also:
  - relative_clauses
too_enough:
- The hat is too big for the baby.
- I'm not strong enough to lift this box.
- Is the water warm enough for a swim?
- They were too tired to walk home.
- We don't have enough chairs for everybody.
deduction:
- The lights are on, so they must be at home.
- That can't be my coat, because mine is green.
- The keys might be under the newspaper.
- You must be very hungry after that long walk.
- There are feathers everywhere, so the fox must have been here.
third_conditional:
- If he had looked down, he would have seen the hole.
- We wouldn't have got wet if we'd taken an umbrella.
- What would you have done if the boat had sunk?
- If I hadn't overslept, I could have caught the plane.
- text: If she had closed the door, the fish wouldn't have been stolen.
  also:
  - passive
wish:
- I wish I had a pony.
- The fish wishes it could walk.
- Do you ever wish you were taller?
- text: We wish we hadn't eaten so many sweets.
  also:
  - past_perfect
- If only it would stop raining!
causative:
- The queen has her hair brushed every morning.
- I'm getting my bike repaired tomorrow.
- Where did you have your photo taken?
- They haven't had their windows cleaned for years.
- text: He had his car painted pink because it was too boring.
  also:
  - too_enough
