# Panels as a manifest has them, with sentences that are `right` (true answers) and `wrong`. Model-labelled.

a denial:
  picture: A big dragon is next to a small taxi.
  answers: [The taxi is not big enough for the dragon., The dragon is too big for the taxi.]
  right: [The taxi isn't big enough., The taxi is not large enough for him., The taxi is too small for the dragon.]
  wrong: [The taxi is big enough for the dragon., The dragon is not big enough for the taxi., The taxi is too big for the dragon.]
a denied deed:
  picture: The witch is sad.
  thinks: {witch: The witch is driving a car.}
  answers: [The witch can't drive a car.]
  right: [She can't drive., The witch cannot drive the red car.]
  wrong: [The witch can drive a car., The witch can't swim., The witch can't drive a bus., The king can't drive a car.]
a lack:
  picture: The boy is sad.
  thinks: {boy: There is a dog.}
  answers: [The boy hasn't got a dog.]
  right: [He doesn't have a dog., The boy has no dog., The boy hasn't got a puppy.]
  wrong: [The boy has got a dog., The boy hasn't got a cat.]
a question about the object:
  picture: The girl is washing a horse.
  answers: ["What is the girl washing?"]
  right: ["What is she cleaning?", "Which animal is the girl washing?", "What does the girl wash?"]
  wrong: ["Where is the girl washing?", "What is the girl eating?", "Is the girl washing a horse?", "What is the king washing?", The girl is washing a horse., "Who is washing the horse?"]
a question about the place:
  picture: A blue ball is on a table.
  answers: ["Where is the ball?"]
  right: ["Where's the blue ball?", "Where is it?", "Where is the ball lying?"]
  wrong: ["What colour is the ball?", "Where is the table?", "Where is the cat?", "Is the ball on the table?", "Where is the green ball?"]
a question about the number:
  picture: The princess has two foxes.
  answers: ["How many foxes does the princess have?", "How many foxes are there?"]
  right: ["How many pets has she got?", "How many animals are there?", "How many foxes are in the picture?", "How many foxes can you see?"]
  wrong: ["Where are the foxes?", "How old is the princess?", "How many cats has she got?"]
a question for yes or no:
  picture: The chef is driving a car.
  answers: ["Is the chef driving a car?"]
  right: ["Is he driving?", "Is the cook driving a red car?", "Is the man driving the car?"]
  wrong: ["Is the queen driving a car?", "Is the chef driving a bus?", "What is the chef driving?", "Is the chef sleeping?"]
an owner:
  picture: The queen is holding a kite. The doctor is sad.
  answers: [It is the queen's kite., It is the queen's., The kite is the queen's.]
  right: [It's the queen's kite., This is the queen's red kite., The kite belongs to the queen.]
  wrong: [It is the doctor's kite., It is the king's kite., It is the doctor's., The kite is the doctor's., It is the queen's ball.]
a start that the prompt gives:
  prompt: Finish the sentence. Start with “The girl has a dinosaur, and…”
  picture: The girl is riding a dinosaur.
  answers: ["The girl has a dinosaur, and she is riding it."]
  right: [She is riding it., "The girl has a dinosaur, and she is sitting on it."]
  wrong: ["The girl has a dinosaur, and she is kicking it.", The girl has a dinosaur.]
things that are often mere details:
  answers: [There are four strawberries on the bed.]
  right: [There are strawberries on the bed.]
  wrong: [There are two strawberries on the bed., There is a strawberry under the bed.]
two things seen:
  picture: There is an elephant next to an orange.
  answers: [I can see an elephant and an orange.]
  right: [I can see an orange and an elephant., There is an elephant and an orange., I see a big elephant and a small orange.]
  wrong: [I can see an elephant and an apple., I can see an owl and an orange.]
a pronoun for what a frame holds:
  prompt: Max's books were gone. What had happened to them?
  picture: A boy is sad.
  earlier: [A goat eats three books.]
  answers: [A goat had eaten the books.]
  right: [A goat had eaten them., They had been eaten by a goat.]
  wrong: [A dog had eaten them.]
a pronoun for what a bubble holds:
  picture: A boy talks to a teacher.
  says: {boy: A goat eats homework.}
  answers: [The boy said that a goat had eaten his homework.]
  right: [He said a goat had eaten it., The boy told the teacher that a goat ate his homework.]
  wrong: [He said a dog had eaten his homework., The teacher said that a goat had eaten his homework.]
an it with nothing before it:
  prompt: What is wrong with the pizza?
  picture: A chef is next to a huge pizza and a small oven.
  answers: [The pizza is too big for the oven.]
  right: [It is too large to go in the oven., It is much too big.]
  wrong: [It is too small for the oven.]
a habit:
  picture: A dragon is sleeping.
  earlier: [The dragon chases a knight.]
  answers: [The dragon used to chase a knight.]
  right: [The dragon used to chase knights., It used to run after knights.]
  wrong: [The dragon used to chase three knights., The dragon used to chase cats., The dragon used to sleep.]
an instrument:
  answers: [The dog is playing the drum.]
  right: [The dog is playing the drums., The dog can play the drums.]
  wrong: [The dog is playing the guitar.]
a seat:
  answers: [The king sits on an armchair.]
  right: [The king sits in his armchair., The king is sitting in a chair.]
  wrong: [The king sits under an armchair.]
a chase:
  answers: [The snowman chased the fox.]
  right: [The snowman ran after the fox.]
  wrong: [The fox ran after the snowman.]
falling asleep:
  picture: A robot sleeps. A boy cleans.
  answers: [The robot slept and the boy cleaned.]
  right: ["The robot fell asleep, and the boy had to do the cleaning."]
  wrong: [The boy slept and the robot cleaned.]
a tool that the deed brings:
  answers: [The girl dug a hole.]
  right: [The girl took a spade and dug a hole.]
  wrong: [The girl took a guitar and dug a hole.]
a helper:
  picture: A cleaner eats a cake. A king sleeps.
  answers: [The king has his cake eaten by the cleaner., The king has his cake eaten.]
  right: [He gets the cleaner to eat it., The king gets his cake eaten., The king has the cleaner eat his cake.]
  wrong: [The king eats his cake., The king has his pizza eaten.]
the order of frames:
  picture: A boy is sad.
  earlier: [A dog eats a cake., A boy opens a door.]
  answers: ["When the boy opened the door, the dog had eaten the cake."]
  right: [The dog had eaten the cake before the boy opened the door., The boy opened the door after the dog had eaten the cake.]
  wrong: ["When the dog ate the cake, the boy had opened the door.", The dog ate the cake after the boy opened the door., The boy opened the door before the dog ate the cake.]
he and she:
  picture: The queen is washing a horse.
  answers: [She is washing her horse.]
  right: [The queen is washing her horse., She is washing him.]
  wrong: [He is washing a horse., The queen is washing his horse.]
something that one has done:
  picture: A robot is washing a car. A king is sitting on a chair.
  answers: [The king is having his car washed.]
  right: [The king is getting his car cleaned by a robot., He is having the car washed.]
  wrong: [The queen is having her car washed., The king is washing his car., The king is having his bus washed.]
a manner:
  picture: The horse is running quickly. A snail is small.
  answers: [The horse runs very quickly.]
  right: [He runs fast., The horse is running quickly.]
  wrong: [The horse runs slowly.]
a comparison:
  picture: The horse is clean. The pig is dirty.
  answers: [The pig is dirtier than the horse., The horse is cleaner than the pig.]
  right: [It is much dirtier than the horse., The horse is cleaner.]
  wrong: [The horse is dirtier than the pig., The pig is cleaner than the horse., The pig is dirtier than the cow.]
what has been made:
  picture: There is a huge green cake. A robot is happy.
  answers: [The robot has made a huge green cake.]
  right: [The robot has baked a big green cake.]
  wrong: [The robot has made a small green cake., The robot has made a huge red cake.]
a path:
  answers: [The pig jumps into a pond.]
  right: [The pig jumps in the pond., It jumps down into the pond.]
  wrong: [It jumps over the pond., The pig jumps out of the pond., The pig jumps around the pond.]
a liking:
  picture: A scientist is jumping on a table.
  answers: [The scientist enjoys jumping on the table.]
  right: [She likes to jump on it., The scientist likes to jump on the table.]
  wrong: [She enjoys sleeping on it., She hates jumping on the table.]
a wider word:
  answers: [There are two penguins on the sofa.]
  right: [Two birds are on the sofa.]
  wrong: [Three birds are on the sofa.]
an it that has something done to it:
  picture: A dinosaur is eating a pumpkin.
  answers: [The pumpkin is being eaten by a dinosaur.]
  right: [It is being eaten., It is being eaten by the dinosaur.]
  wrong: [It is being washed., It is being eaten by a goat.]
a cause:
  picture: A scared boy is running. A lion is chasing the boy.
  answers: [The boy is running because a lion is chasing him.]
  right: ["A lion is chasing the boy, so he is running."]
  wrong: [The boy is running because a tiger is chasing him., The boy is running because he is chasing a lion.]
a plan:
  picture: A girl is happy.
  thinks: {girl: A girl is eating two cakes.}
  answers: [The girl is going to eat two cakes.]
  right: [She is going to eat the cakes., The girl will eat two cakes.]
  wrong: [The girl is going to eat three cakes., The girl is going to eat a pizza.]
you in a question:
  picture: An alien is next to a cow.
  asks: {alien: The cow eats a pizza.}
  answers: ["Do you like pizza?"]
  right: ["Is pizza your favourite food?", "Do you eat pizza?", "Does the cow like pizza?"]
  wrong: ["Do you like cake?", "Where is the pizza?"]
a deed that is too hard:
  picture: A tiny boy is next to a big car.
  answers: [The boy is too small to drive the car.]
  right: [The boy is too small for the car., He is not big enough to drive.]
  wrong: [The boy is too big to drive the car., The boy is small enough to drive the car.]
the most of three:
  picture: There is a big cat, a tiny pig and a big frog.
  answers: [The pig is the smallest of the three.]
  right: [The pig is the smallest., The pig is the smallest animal., The pig is the smallest of all., The pig is the tiniest animal in the picture.]
  wrong: [The pig is the biggest of the three., The pig is the biggest animal., The cat is the smallest of the three., The pig is the happiest of the three.]
a wider word for what a bubble holds:
  picture: The pirate is sad.
  thinks: {pirate: The pirate has a parrot.}
  answers: [The pirate wishes she had a parrot.]
  right: [The pirate wishes she had a bird., If only she had a parrot!]
  wrong: [The pirate wishes she had a duck., The pirate wishes she didn't have a parrot., The queen wishes she had a parrot.]
a lot:
  picture: There are ten dogs in the park.
  answers: [There are a lot of dogs in the park.]
  right: [There are many dogs in the park., There are some dogs in the park.]
  wrong: [There are a few dogs in the park.]
a few:
  picture: There are three dogs in the park.
  answers: [There are a few dogs in the park.]
  right: [There are some dogs in the park., There are three dogs in the park.]
  wrong: [There are a lot of dogs in the park.]
the weather and a link:
  points: [linking]
  picture: A cowboy is riding an elephant. It is snowing.
  answers: ["It is snowing, but the cowboy is riding an elephant."]
  right: ["Although it is snowing, the cowboy is riding an elephant.", "It is cold and snowy, but he is riding an elephant."]
  wrong: ["It is sunny, but the cowboy is riding an elephant.", "It is snowing, so the cowboy is riding an elephant."]
the weather as a condition:
  picture: A farmer is happy.
  thinks: {farmer: The farmer is riding a horse. It is raining.}
  answers: ["If it rains, the farmer will ride a horse."]
  right: [He will ride a horse if it is rainy.]
  wrong: ["If it is sunny, the farmer will ride a horse.", "If it rains, the farmer will ride a cow."]
the angriest:
  picture: There is a happy cow, an angry elephant and a happy pig.
  answers: [The elephant is the angriest of the three.]
  right: [The elephant is the angriest animal.]
  wrong: [The cow is the angriest animal.]
up and down:
  answers: [The cowboy is going up the ladder.]
  right: [The cowboy is climbing up the ladder., He is climbing the ladder.]
  wrong: [The cowboy is going down the ladder.]
over:
  answers: [The zebra is jumping over the boat.]
  right: [The zebra is jumping across the boat.]
  wrong: [The zebra is jumping into the boat., The zebra is jumping out of the boat., The zebra is jumping onto the boat.]
a bath:
  answers: [The wizard is washing the crocodile.]
  right: [The wizard is giving the crocodile a bath.]
  wrong: [The wizard is giving the crocodile a cake.]
which is which:
  prompt: Which is which? Start with “The zebra is the animal…”
  picture: A cow is eating an apple. A zebra is eating a burger.
  answers: [The zebra is the animal that is eating a burger.]
  right: [The zebra is the one that is eating the burger., The animal that is eating a burger is the zebra.]
  wrong: [The zebra is the animal that is eating an apple., The zebra is the one that is eating an apple., The cow is the animal that is eating a burger.]
two colours:
  answers: [The cowboy has a green umbrella.]
  right: [The cowboy has a green and white umbrella.]
  wrong: [The cowboy has a white umbrella., The cowboy has a green and purple umbrella.]
a day:
  picture: The pirate is reading a newspaper.
  answers: [The pirate reads a newspaper on Sunday.]
  right: [The pirate reads a newspaper on Sundays., On Sunday morning she reads a newspaper.]
  wrong: [The pirate reads a newspaper on Monday.]
how long:
  picture: The wizard is riding a bike.
  clock: "5:00"
  earlier: [{picture: The wizard is riding a bike., clock: "2:00"}]
  answers: [The wizard has been riding a bike for three hours.]
  right: [The wizard has been riding his bike since two o'clock., He has been cycling for 3 hours.]
  wrong: [The wizard has been riding a bike for nine hours., The wizard has been riding a bike since four o'clock.]
too ill for what a bubble shows:
  picture: The cowboy is sick.
  thinks: {cowboy: The cowboy is riding a horse.}
  answers: [The cowboy is too sick to ride a horse.]
  right: [He is too ill to ride his horse., The cowboy is too sick to go riding.]
  wrong: [The cowboy is too sick to play tennis., The cowboy is too sick to ride a bike.]
somebody else's condition:
  picture: The wizard is sad.
  thinks: {wizard: The wizard is driving a car.}
  answers: ["If the wizard were rich, he would drive a car."]
  right: ["If he was rich, he would drive a red car."]
  wrong: ["If the clown were rich, he would drive a car."]
who is who:
  picture: A clown is dancing. A king is riding a bike.
  answers: [The king is the person who is riding a bike.]
  right: [The man who is riding a bike is the king.]
  wrong: [The king is the person who is dancing., The person who is riding a bike is a clown.]
an order:
  picture: An angry wizard is next to a sad princess.
  says: {wizard: The princess is painting a door.}
  answers: [The wizard told the princess to paint the door.]
  right: [The wizard asked her to paint a door., He told the princess that she had to paint the door.]
  wrong: [The wizard told the princess to paint the house., The wizard told the princess to sleep., The princess told the wizard to paint the door.]
two words:
  picture: A king and a queen are dancing.
  answers: [The king and the queen dance.]
  right: [They dance.]
  wrong: [They sleep., The king.]
food that one has:
  prompt: Finish the sentence. Start with “The girl has a pizza, and…”
  picture: The girl is eating a pizza.
  answers: ["The girl has a pizza, and she is eating it."]
  right: [The girl is having a pizza.]
  wrong: ["The girl has a pizza, and she is kicking it."]
not enough for too:
  picture: A big dragon is next to a small taxi.
  answers: [The taxi is too small for the dragon.]
  right: [The taxi isn't big enough for him to get in., The taxi is not large enough.]
  wrong: [The taxi is not small enough., The taxi is big enough.]
a condition the wrong way round:
  picture: The boy is crying.
  earlier: [A dinosaur is playing the piano.]
  answers: [The boy wouldn't have cried if the dinosaur hadn't played the piano.]
  right: ["If the dinosaur had not played the piano, he would not have cried."]
  wrong: [The boy wouldn't have cried if the dinosaur had played the piano., The boy would have cried if the dinosaur hadn't played the piano.]
a wish that no answer lists:
  picture: The king is sad. The chef wears a crown.
  points: [wish]
  answers: [The king wishes he had not given his crown to the chef.]
  right: [He wishes he had kept his crown.]
  wrong: [He wishes he had given his crown to the chef., He wishes he had eaten his crown., He wishes he had kept his horse.]
a helper:
  picture: The king sleeps. An artist paints a picture.
  answers: [The king has a picture painted by an artist.]
  right: [He gets an artist to paint it for him., He has a picture drawn.]
  wrong: [He has a picture washed., He gets a clown to paint it.]
a state that is no place:
  picture: Two mice are asleep.
  answers: [The mice are asleep.]
  right: [The mice are sleeping.]
  wrong: [The mice are under a sleep.]
