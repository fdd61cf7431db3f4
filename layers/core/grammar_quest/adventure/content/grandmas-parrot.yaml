format: 1
id: grandmas-parrot
title: Grandma's Parrot
summary: You had one job. Now Grandma's parrot is somewhere in town, and she comes home at six.
level: A2
era: modern
art: teenager

character:
  name: Sam
  description: A kind and honest teenager, who is looking after Grandma's flat.

opening: >-
  "Look after Captain," said Grandma, "and don't open the window." You opened the window. Now her parrot
  is somewhere in town, and Grandma comes home at six. You are Sam. Find that bird!

waking: Your head goes round and round, and you sit down. After a glass of water, you feel fine again.

items:
  phone:
    name: phone
    words: [mobile]
    look: 'There is a message from Grandma: "Is Captain OK?" There is a photo of him, too.'
  money:
    name: money
    words: [coin, wallet, cash, pound]
    art: coin
    look: You have five pounds. It was for ice cream.
  sandwich:
    name: cheese sandwich
    words: [sandwich, cheese, lunch]
    look: You made it yourself. It is mostly bread.
  milk:
    name: milk
    words: [bottle]
    look: It is cold and fresh. Cats love it.
  keys:
    name: keys
    words: [key]
    look: They are still warm from the cat.
  cage:
    name: cage
    look: It has a little door and a little mirror. Captain loves that mirror.
  ticket:
    name: bus ticket
    words: [ticket]
    look: It is good for the whole day.
  banana:
    name: banana
    look: It is big and yellow. No parrot can say no to it.
  ladder:
    name: ladder
    look: 'A label says: "Please bring me back in three weeks."'
  captain:
    name: Captain the parrot
    words: [Captain, parrot, bird]
    art: parrot
    look: He has banana on his face, and he is not sorry.

inventory: [phone, money, sandwich]

actions:
  eat-sandwich:
    when: eat sandwich
    example: I eat my sandwich.
    needs: sandwich
    loses: sandwich
    hp: 4
    text: You find the cheese in the last bite. You feel better.
  eat-banana:
    when: eat banana
    example: I eat the banana.
    needs: banana
    text: You open your mouth, and then you stop. This banana is for Captain!
  drink-milk:
    when: drink milk
    example: I drink the milk.
    needs: milk
    text: You drink a little. Now you have a white moustache. The rest is for the cat.
  call-grandma:
    when: [use phone, call|phone|ring|text|message grandma|grandmother]
    example: I phone Grandma now.
    unless: at-home
    text: '"I can''t talk now, dear," says Grandma. "I am winning at karate. See you at six!"'

scenes:
  kitchen:
    name: Grandma's kitchen
    art: kitchen
    text: The window is open, and the kitchen is very quiet. The door goes out to the street.
    things:
      cat:
        name: Biscuit the cat
        words: [cat, Biscuit, him, kitty]
        art: cat
        alive: true
        unless: keys
        here: Biscuit the cat is sitting on Grandma's keys.
        look: He is big, heavy and thirsty. He is looking at the fridge.
        answers:
          parrot|captain|bird: Biscuit looks at the window and smiles. He never liked that parrot.
          key: Biscuit sits down harder on the keys. He will only get up for a drink.
          hungry|thirsty|want|milk: '"Miaow," says Biscuit, and he looks at the fridge.'
      happy-cat:
        name: Biscuit the cat
        words: [cat, Biscuit, him, kitty]
        art: cat
        alive: true
        needs: keys
        here: Biscuit the cat is drinking his milk.
        look: He has no time for you now.
      cage:
        name: empty cage
        words: [cage]
        unless: has-cage
        here: Captain's empty cage is on the table.
        look: There is one green feather in it. You can carry it easily.
      fridge:
        name: fridge
        words: [refrigerator]
        here: There is a note on the fridge.
        look: Grandma keeps the milk in it.
      note:
        name: note
        words: [paper, letter]
        art: none
        look: 'It says: "Captain loves bananas. He is afraid of dogs. He repeats EVERYTHING."'
      keys:
        name: keys
        words: [key]
        art: none
        unless: keys
        look: You can see one key. The others are under six kilos of cat.
      window:
        name: window
        art: none
        look: You can see the street, and Mr Green in his garden. You can't see a parrot.
      door:
        name: door
        words: [street, outside, out, downstairs, flat, house, town]
        look: It is locked. Grandma locks everything, except the window.
    actions:
      take-cage:
        when: take|lift|hold cage
        example: I take the cage.
        hint: You need something to carry Captain in.
        gains: [cage, has-cage]
        text: You pick up the cage. Now you only need a parrot.
      open-fridge:
        when: [open|look fridge, take|look milk]
        example: I open the fridge.
        hint: The cat wants something from the fridge.
        gains: milk
        text: Inside there are eleven lemons and a bottle of milk. You take the milk.
      feed-cat:
        when: [give|pour|put|show|use milk, feed cat]
        example: I give the milk to the cat.
        needs: milk
        otherwise: Biscuit only wants milk. He looks at the fridge.
        hint: The cat is thirsty, and you have some milk.
        gains: keys
        loses: milk
        text: Biscuit gets up for the first time today. Quickly, you take the keys.
      cat-sandwich:
        when: [give sandwich, feed cat sandwich]
        example: I give my sandwich to the cat.
        needs: sandwich
        unless: keys
        text: Biscuit smells the sandwich, and looks sorry for you. He wants something to drink.
      move-cat:
        when: [take|pull keys, take|push|lift|move|pull cat]
        example: I push the cat.
        unless: keys
        hp: -1
        text: Biscuit doesn't move, but his claws do. Ouch! Maybe he will get up for a drink.
      talk-to-cat:
        when: [talk, greet, touch cat]
        example: I talk to the cat.
        unless: keys
        text: '"Miaow," says Biscuit. He looks at the fridge, and then at you.'
      close-window:
        when: close|shut window
        example: I close the window.
        gains: window-shut
        text: You close the window. It is a very good idea, and only one hour late.
      go-out:
        when: [open|go door, use keys, depart]
        example: I open the door and go out.
        needs: keys
        otherwise: The door is locked, and the keys are under the cat.
        hint: You have the keys now. The door goes to the street.
        goes: street
        text: You open the door and run down the stairs.

  street:
    name: The street
    art: street
    text: The number 7 bus is waiting at the bus stop. It goes to the market.
    things:
      neighbour:
        name: Mr Green
        words: [Green, neighbour, neighbor, man, sir, him]
        art: grandpa
        alive: true
        here: Mr Green, the neighbour, is watering his plastic flowers.
        look: He sees everything in this street. It is his hobby.
        answers:
          flower|plastic|water: '"I know that they are plastic," says Mr Green. "But they don''t know."'
          ticket|cost|much: '"The driver sells tickets," says Mr Green. "They cost two pounds."'
          grandma|grandmother: '"I won''t tell her," says Mr Green. "Well, not today."'
          how you: '"My back hurts, thank you," says Mr Green happily.'
      driver:
        name: bus driver
        words: [driver]
        art: driver
        alive: true
        here: The driver is selling tickets.
        look: The driver looks tired. Today a passenger sat on the mirror and sang.
        answers:
          parrot|captain|bird: '"Green? Loud? No ticket?" says the driver. "He got off at the market."'
          how_much|cost|price: '"A ticket is two pounds," says the driver.'
          where|market: '"This bus goes to the market," says the driver.'
          when|time: '"We leave when you get on," says the driver.'
      bus:
        name: bus
        words: [market, seat, number]
        look: There is a green feather on the front seat.
      flowers:
        name: plastic flowers
        words: [flower]
        look: They look very well.
    actions:
      ask-neighbour:
        when: [talk, greet, talk|go|help neighbour, show phone|photo|picture]
        example: I ask Mr Green about the parrot.
        hint: Mr Green sees everything. Ask him about the parrot.
        gains: asked-green
        text: >-
          "Your parrot?" says Mr Green. "He said that my hat was ugly. Then he took the bus to the market.
          He didn't even buy a ticket!"
      buy-ticket:
        when: [buy|take ticket, pay, give|use money, talk ticket, talk driver ticket]
        example: I buy a ticket from the driver.
        hint: You need a ticket for the bus. The driver sells them.
        gains: ticket
        text: '"Two pounds, please," says the driver. "And no singing." You have a ticket now.'
      chat:
        when: [talk, greet, talk neighbour]
        example: I thank Mr Green.
        needs: asked-green
        text: '"Take the bus to the market," says Mr Green. "And my hat is NOT ugly."'
      chat-driver:
        when: talk|greet driver
        example: I say hello to the driver.
        text: '"Hello," says the driver. "This bus goes to the market. Everybody needs a ticket."'
      home:
        when: [go kitchen|home|flat|house, return]
        example: I go back to the kitchen.
        goes: kitchen
        text: You run back up the stairs.
      ride:
        when: [go|take|catch|board|climb|jump|sit|use bus, give|show|use ticket]
        example: I get on the bus.
        needs: ticket
        otherwise: '"No ticket, no bus," says the driver. "Are you a parrot? No? Then you pay."'
        hint: You have a ticket. The bus is waiting.
        goes: market
        text: The bus stops at every red light in town. At last, you get off.

  market:
    name: The market
    art: market
    text: The market is busy and loud. The library is across the road, and the bus goes back home.
    things:
      rosa:
        name: Rosa the fruit seller
        words: [Rosa, seller, woman, lady, madam, her]
        art: woman
        alive: true
        here: Rosa is selling fruit.
        look: She has a feather in her hair, and she doesn't know.
        answers:
          parrot|captain|bird: '"He flew into the library," says Rosa. "I hope that he reads a book about good manners."'
          library: '"It is across the road," says Rosa. "Mr Page works there. He loses everything."'
          apple|happen: '"The parrot shouted FREE APPLES," says Rosa, "and everybody ran at my table."'
          much|cost|price: '"No money today," says Rosa. "My last banana is for the person who picks up my apples."'
          how you: '"I had a parrot in my hair," says Rosa. "How do you think I am?"'
      apples:
        name: apples
        words: [apple, box]
        unless: helped
        here: Her apples are all over the ground.
        look: There are about forty. Rosa can't pick them all up alone.
      last-banana:
        name: banana
        unless: helped
        here: Rosa has one banana left.
        look: It is the last banana in the market, and it is beautiful.
      library:
        name: library
        words: [road, across, building]
        art: none
        look: 'A sign on the door says "QUIET, PLEASE". Somebody inside is not reading it.'
      bus:
        name: bus
        art: none
        look: It goes back to Grandma's street.
    actions:
      want-banana:
        when: [buy|take last-banana, pay, give money, talk last-banana]
        example: I buy the banana.
        unless: helped
        text: '"I can''t sell anything now," says Rosa. "Pick up my apples, and the banana is free."'
      meet-rosa:
        when: [talk, greet, go rosa, show phone|photo|picture]
        example: I ask Rosa about the parrot.
        unless: helped
        hint: Rosa looks angry. Maybe she met Captain.
        gains: asked-rosa
        text: >-
          "That bird!" says Rosa. "He pushed over my apples and flew into the library. Help me to pick
          them up, and you can have my last banana."
      help-rosa:
        when: [take|put|lift|clean|tidy apples, help]
        example: I pick up the apples.
        hint: Rosa needs help with her apples.
        gains: [banana, helped]
        text: You pick up thirty-nine apples and one red ball. "Thank you!" says Rosa. She gives you the banana.
      eat-apple:
        when: eat apples
        example: I eat an apple.
        unless: helped
        hp: -2
        text: It tastes of apple, street and shoe.
      chat:
        when: [talk, greet]
        example: I thank Rosa for everything.
        text: '"Try the library, dear," says Rosa. "And never put a parrot near fruit."'
      back:
        when: [go|take bus, go home|street|kitchen, return]
        example: I take the bus home.
        goes: street
        text: The bus takes you back. The lights are all red again.
      enter:
        when: [go|cross|open library, depart, continue]
        example: I go into the library.
        hint: Captain went into the library.
        goes: library
        text: You look left, look right, and cross the road.

  library:
    name: The library
    art: library
    text: There are books all over the floor. The back door goes to the park, and the front door to the market.
    things:
      librarian:
        name: Mr Page
        words: [Page, librarian, man, sir, him]
        art: librarian
        alive: true
        unless: found-glasses
        here: Mr Page, the librarian, is looking for something. He has glasses on his head.
        look: He is looking under every book. His glasses are on top of his head.
        answers:
          ladder: '"I can lend you the ladder," he whispers, "but first I need my glasses. Where are they?"'
          parrot|captain|bird: '"Something green flew out to the park," he whispers. "I thought that it was a salad."'
      friend:
        name: Mr Page
        words: [Page, librarian, man, sir, him]
        art: librarian
        alive: true
        needs: found-glasses
        here: Mr Page is wearing his glasses and looking sadly at the floor.
        look: He was happier when he couldn't see the floor.
        answers:
          parrot|captain|bird|park: '"He is in the park, in the big tree," he whispers. "Go out of the back door."'
      tall-ladder:
        name: ladder
        unless: found-glasses
        here: A tall ladder stands by the wall.
        look: It is for the high books. It is good for high parrots, too.
      books:
        name: books
        words: [book, shelf]
        look: One is called "Teach Your Bird to Be Quiet". Somebody has eaten half of it.
      door:
        name: back door
        words: [park, door, outside, out]
        art: none
        look: You can see the park, and a very big tree.
    actions:
      glasses:
        when: [talk head|hair, tell glasses, point|show|touch|look head|hair, take|give|show|point|put|look glasses, help glasses]
        example: I tell him that his glasses are on his head.
        hint: Mr Page can't find his glasses, but you can see them. Tell him where they are.
        gains: [ladder, found-glasses]
        text: >-
          "On my head? Again?" Mr Page puts his glasses on. "Oh! You are not a coat. Your parrot is in
          the park, up a tree. Please borrow my ladder."
      meet-librarian:
        when: [talk, greet, go|help librarian]
        example: I say hello to Mr Page.
        unless: found-glasses
        gains: asked-page
        text: >-
          "Shh!" says Mr Page to a coat. Then he finds you. "Something green flew out to the park. You
          will need my ladder. But first, where are my glasses?"
      take-ladder:
        when: take|lift|climb|use tall-ladder
        example: I take the ladder.
        unless: found-glasses
        text: '"I must write your name down first," says Mr Page, "and I can''t write without my glasses."'
      still-looking:
        when: [talk, greet, help]
        example: I talk to him again.
        needs: asked-page
        unless: found-glasses
        text: '"They are not on the desk, and not in my bag," says Mr Page. "Can YOU see my glasses?"'
      chat:
        when: [talk, greet]
        example: I thank Mr Page.
        needs: found-glasses
        text: '"Good luck in the park," whispers Mr Page.'
      tidy:
        when: [take|put|tidy|clean books]
        example: I pick up the books.
        gains: tidied
        hp: 2
        text: You put the books back on the shelf. It feels good.
      sing:
        when: sing|dance
        example: I sing a song.
        text: Twelve people say "Shh!" They are much louder than you.
      for-banana:
        when: [go market|front, return]
        example: I return to the market.
        unless: helped
        hint: Captain only comes down for a banana. There was one at the market.
        goes: market
        text: You cross the road again, and you think about bananas.
      back:
        when: [go market|front, return]
        needs: helped
        example: I go back to the market.
        goes: market
        text: You cross the road again.
      onward:
        when: [go|open|use door, depart, continue]
        example: I go to the park.
        hint: Captain is in the park. Use the back door.
        goes: park
        text: You walk out very, very quietly. The door goes BANG.

  park:
    name: The park
    art: park
    text: There is a big tree next to a pond. One path goes home, and one goes back to the library.
    things:
      parrot:
        name: Captain the parrot
        words: [Captain, parrot, bird]
        art: parrot
        rests_on: tree
        alive: true
        unless: captain
        here: Captain is at the top of the tree. "Shh!" he shouts. "Two pounds, please!"
        look: He looks hungry, and he is a long way up.
        answers:
          dog|afraid|scared: '"Bad dog! Bad dog!" shouts Captain.'
          banana|hungry|want: '"Banana!" shouts Captain. "Bring it up! Bring it up!"'
      dog:
        name: dog
        words: [puppy]
        alive: true
        unless: dog-gone
        here: A big dog is barking under the tree. There is a stick on the grass.
        look: He is not angry. He only wants to play, or to eat. Anything is fine.
      tree:
        name: big tree
        words: [tree, branch, top]
        look: It is too tall to climb without a ladder.
      stick:
        name: stick
        unless: dog-gone
        look: The dog thinks that it is the best stick in the world.
      pond:
        name: pond
        words: [water, lake]
        look: It is green and cold. Even the ducks are sitting on the grass.
    actions:
      throw-stick:
        when: [throw|give|use stick, play dog]
        example: I throw the stick for the dog.
        hint: Captain is afraid of the dog. Dogs like to run after things.
        gains: dog-gone
        text: The stick flies across the park, and the dog flies after it. Now it is quiet under the tree.
      feed-dog:
        when: [give|throw sandwich, feed dog]
        example: I give my sandwich to the dog.
        needs: sandwich
        loses: sandwich
        gains: dog-gone
        text: The dog takes your sandwich and runs away to look for the cheese.
      take-stick:
        when: take stick
        example: I pick up the stick.
        unless: dog-gone
        text: You pick up the stick. The dog jumps up and down. Throw it! Throw it!
      talk-to-dog:
        when: talk|greet|touch|push dog
        example: I talk to the dog.
        unless: dog-gone
        text: '"Woof!" says the dog. He looks at the stick. He looks at you. He looks at the stick.'
      climb:
        when: [climb, put|use|lean ladder, go up, go parrot|tree ladder]
        example: I climb the ladder.
        needs: [ladder, dog-gone]
        otherwise: You can't get up there yet. You need a ladder, and no dog under it.
        hint: The dog is gone. Now you can use the ladder.
        gains: up-tree
        text: You put the ladder against the tree and climb up. Captain looks at you. "Banana?" he says.
      give-banana:
        when: [give|show|use|lift|hold|put|peel|wave banana, feed parrot]
        example: I give the banana to Captain.
        needs: [banana, up-tree]
        otherwise: '"Bring it up!" shouts Captain. He wants a banana, and he wants it at the top of the tree.'
        hint: Captain loves bananas.
        gains: captain
        loses: banana
        text: Captain jumps on your arm and eats the banana. You climb down together. "Good Sam," he says.
      grab:
        when: take|catch parrot
        example: I catch the parrot.
        needs: up-tree
        unless: captain
        otherwise: He is at the top of the tree, and your arms are not so long.
        hp: -2
        text: Captain bites your finger. "Ouch!" he says, before you can. Maybe he wants some food.
      cage-him:
        when: [put|lock|shut|close|open|use cage]
        example: I put Captain in the cage.
        needs: [cage, captain]
        otherwise: For that, you need the cage in one hand and the parrot in the other.
        hint: Captain can fly away again. You have his cage.
        gains: caged
        text: Captain sees his mirror and walks into the cage. "Hello, beautiful," he says.
      call:
        when: [talk, greet, talk parrot, sing]
        example: I call the parrot.
        unless: captain
        text: '"Captain is not here," says Captain. "Please leave a banana after the beep. BEEP!"'
      chat:
        when: [talk, greet]
        example: I talk to Captain.
        needs: captain
        text: '"Home, please," says Captain. "Six o''clock! Six o''clock!"'
      swim:
        when: [swim, jump pond]
        example: I swim in the pond.
        hp: -3
        text: Now you are green and cold, too.
      home:
        when: [go|return|take|bring home|grandma|grandmother|flat|house|kitchen, take|catch bus, depart]
        example: I go home with Captain.
        needs: captain
        otherwise: You can't go home without Captain!
        hint: It is nearly six o'clock. Go home!
        gains: at-home
        goes: home
        text: You run all the way. You sit down on the sofa at one minute to six.
      back:
        when: [go library|market, return]
        example: I go back to the library.
        hint: You need a ladder from the library, and a banana from the market.
        goes: library
        text: You go back in. The door goes BANG again.

  home:
    name: Grandma's living room
    art: living room
    text: The clock says six. Captain looks like a very good bird.
    things:
      grandma:
        name: Grandma
        words: [grandmother, granny, her]
        alive: true
        here: Grandma comes in. "Hello, Sam! Was everything OK today? Tell me!"
        look: She has a gold medal for karate, and she is waiting for your answer.
        answers:
          karate|medal|your: '"I won, of course," says Grandma. "But what about YOUR day? Was everything OK?"'
          how you: '"I am wonderful," says Grandma. "And here? Was everything OK?"'
      sofa:
        name: sofa
        look: It is too small to hide behind.
    actions:
      truth:
        when:
          - talk truth|sorry|window|fly|escape|lose|park|tree|story|apologize|apologise|bus|away|happen
          - talk no|bad|terrible|crazy|problem|wasn't|adventure
          - talk not fine|ok|okay|good|really
          - tell everything|all
          - talk can't|cannot|won't lie
          - admit|confess
        example: I tell Grandma the truth.
        hint: You can tell Grandma the truth, or you can say that everything was fine.
        wins: The True Story
        text: >-
          You tell her everything. Grandma laughs until she cries. "He does it every Tuesday," she says.
          "Usually I have to get him myself!" She makes you a big dinner, and the ladder stays for three weeks.
      fib:
        when:
          - talk yes|fine|ok|okay|nothing|perfect|great|quiet|normal|lie|boring
          - talk no|nothing problem|happen|bad
          - talk everything|all|captain fine|ok|okay|good|went_well|is_well|was_well|perfect|great
          - lie
        example: I say that everything was fine.
        wins: The Parrot Tells All
        text: >-
          "Good," says Grandma. Captain opens his beak. "Two pounds, please! Free apples! Shh! Woof! DON'T
          TELL GRANDMA!" It is very quiet. Then Grandma smiles. "Next time," she says, "take me with you."
      chat:
        when: [talk, greet, touch grandma, give|show captain]
        example: I give Grandma a hug.
        text: '"Lovely, dear," says Grandma. "But why is there a leaf in your hair? Was everything OK today?"'
