format: 1
id: bell-of-morning
title: The Bell of Morning
summary: Someone has stolen the bell that wakes the sun. Find it, or it will be night for ever.
level: B1
era: medieval
art: elf
weather: night

character:
  name: Robin
  description: A kind and honest young adventurer, who has learned two small spells.
  spells: [Light, Mending]

opening: >-
  Every day the Bell of Morning rings, and the sun wakes up. But three nights ago somebody stole the
  bell, and it has been dark ever since. You are Robin, an adventurer with two small spells and
  a big heart. The village of Harrowdown needs you.

waking: >-
  The world spins, and everything goes black. Some time later, a passing hedgehog sneezes in your ear.
  You wake up where you came in, feeling as good as new.

items:
  sword:
    name: short sword
    words: [sword, blade, weapon]
    art: none
    look: It is short, a little bent, and very good at cutting cheese.
  rope:
    name: rope
    look: Ten metres of good, strong rope, with a loop at one end.
  lantern:
    name: lantern
    words: [lamp, torch]
    look: A small brass lantern, with enough oil for many nights.
  bread:
    name: bread
    words: [loaf, crust]
    look: It is three days old. Only a goat could love it.
  coins:
    name: purse of coins
    words: [coin, purse, money, gold, penny]
    art: coin
    look: A handful of copper coins. They jingle when you walk.
  key:
    name: iron key
    words: [key]
    look: It is cold and heavy, and the top is shaped like a bell.
  cake:
    name: honey cake
    words: [cake]
    look: It is still warm, and it smells like a summer afternoon.
  spoon:
    name: silver spoon
    words: [spoon]
    look: 'There are tiny words on the handle: "Hit a pot with me, and I will wake anyone."'
  songbook:
    name: book of lullabies
    words: [book, songbook]
    art: book
    look: The first song is called "Hush, Little Monster". You yawn just looking at it.
  moonflower:
    name: moonflower
    words: [flower, plant]
    art: flower
    look: It shines like a small, friendly moon, and it never goes out.
  pot:
    name: soup pot
    words: [pot, pan, cauldron]
    look: It is round and made of bronze. Upside down, it looks a lot like a bell.
  bell:
    name: Bell of Morning
    words: [bell]
    art: bell
    look: It is no bigger than a pumpkin, and it glows like the edge of the sky at dawn.

inventory: [sword, rope, lantern, bread, coins]

things:
  pet:
    name: friendly goat
    words: [goat]
    alive: true
    needs: goat-friend
    look: He is chewing the corner of your cloak, with love.

actions:
  eat-cake:
    when: eat cake
    example: I eat the honey cake.
    needs: cake
    loses: cake
    hp: 6
    text: It is the best thing that you have ever eaten. You feel stronger from head to toe.
  eat-bread:
    when: eat bread
    example: I eat the bread.
    needs: bread
    loses: bread
    hp: 3
    text: You chew, and chew, and chew. It is hard work, but you feel a little better.
  light:
    when: [cast light, use light]
    example: I cast Light.
    text: You cast Light. A ball of gold floats up from your hand, looks around politely, and goes out.
  mending:
    when: [cast mend, use mend spell]
    example: I cast Mending.
    text: You cast Mending. Nothing nearby takes the hint, but the hole in your sock closes.
  spell:
    when: [cast spell, use spell]
    example: I cast a spell.
    text: Your fingers tingle. You know two spells, Light and Mending. Which one will you cast?
  lantern:
    when: light|use|lift lantern
    example: I light my lantern.
    needs: lantern
    text: The lantern burns brightly, and the shadows take a step back.
  draw-sword:
    when: draw sword
    example: I draw my sword.
    text: You draw your sword, and you look very brave. But most problems here need a clever idea.
  read-songbook:
    when: read|open songbook
    example: I read the book of lullabies.
    needs: songbook
    text: You learn "Hush, Little Monster" by heart. This song could put anything to sleep.

scenes:
  square:
    name: The village square
    art: field
    text: >-
      The square is cold and dark. The bell tower stands next to an old well, and a road leads north
      into the forest.
    things:
      marta:
        name: Marta the baker
        words: [Marta, baker, woman, lady, madam, her]
        art: baker
        alive: true
        here: Marta the baker is waiting outside her shop.
        look: She has flour on her nose and a big iron key on her apron. She looks worried.
        answers:
          thief|steal|stole|who|happen|night: >-
            "I only heard wings, and a crash," says Marta. "The owl in the tower must have seen more."
          bell|sun|dark: >-
            "No bell, no sun," says Marta. "And no sun, no breakfast. It hung at the top of the tower."
          key|tower|door: >-
            "The iron key opens the tower," says Marta. "Mind the steps. There are ninety-nine."
          goat: >-
            "He is nobody's goat," says Marta. "Give him some bread, and he will be yours for ever."
          well|silver: >-
            "My best spoon fell down that well," says Marta. "You could reach it with a rope."
          forest|road|north|mountain|troll|bridge: >-
            "The road goes through the forest to a bridge," says Marta. "The troll there is afraid of goats."
          how you: >-
            "Tired, dear," says Marta. "A baker gets up before dawn, and it has been before dawn for three days."
      goat:
        name: goat
        words: [animal]
        alive: true
        unless: goat-friend
        here: A thin goat is staring at your bag.
        look: He has long horns, yellow eyes and an empty stomach.
      tower:
        name: bell tower
        words: [tower, door, lock, keyhole]
        look: It has one wooden door, with a big iron lock. High above, there is a hole in the roof.
      well:
        name: well
        words: [bucket]
        look: Something silver is shining far below. You might catch it with a rope.
      road:
        name: forest road
        words: [road, forest, north, path, woods, mountain, thief, dragon]
        look: It runs north through the trees, towards a tall black mountain.
      shop:
        name: bakery
        words: [shop]
        look: One honey cake sits alone in the window.
    actions:
      ask-for-cake:
        when: [buy cake|food|bread|something, talk cake|food|hungry|eat, pay marta, give|use coins marta]
        example: I ask Marta for a cake.
        gains: cake
        text: >-
          "Keep your money, dear," says Marta. She wraps her last honey cake in a cloth and gives it to
          you. "Eat it when you feel weak, or use it to make a friend."
      meet-marta:
        when: [talk, greet, help marta, go marta|shop, take key, talk marta|key|bell]
        example: I ask the baker about the bell.
        hint: Marta looks as if she wants to tell you something.
        gains: key
        text: >-
          "Robin, thank goodness!" says Marta. "I heard wings that night, and then a crash. Nobody dares
          to look in the tower." She puts an iron key into your hand. "And tell me if you get hungry."
      chat:
        when: [talk marta, greet marta, talk bell|thief|sun|key]
        example: I talk to Marta again.
        needs: key
        text: >-
          "Try the tower first, and then the forest road," says Marta. "There is a troll on the bridge.
          He isn't afraid of anything, except goats."
      unlock:
        when: [use key, open tower, go tower, climb stairs|tower, put|turn key, try key]
        example: I unlock the door with the key.
        needs: key
        unless: seen-tower
        otherwise: The door of the tower is locked. Somebody in the square must have the key.
        hint: That iron key must fit the door of the tower.
        gains: seen-tower
        goes: tower
        text: The key turns with a groan. You climb ninety-nine steps, and you count every one.
      up-again:
        when: [use key, open|go|climb tower]
        example: I go back into the tower.
        needs: seen-tower
        goes: tower
        text: You climb the ninety-nine steps again. They haven't become any shorter.
      knock:
        when: knock
        example: I knock on the door.
        text: '"Whoo is it?" calls a voice high above you. But nobody comes down.'
      break-in:
        when: attack|push|cut tower
        example: I kick the door.
        hp: -1
        text: The door is made of oak, and you are not. Ouch.
      feed-goat:
        when: [feed goat, give|throw bread, give goat]
        example: I give my bread to the goat.
        needs: bread
        otherwise: You have no bread left. The goat is very disappointed in you.
        gains: goat-friend
        loses: bread
        text: >-
          The goat eats the bread in one bite, and part of your sleeve too. He has decided that he loves
          you. From now on, he follows you everywhere.
      talk-to-goat:
        when: talk|greet|touch|take goat
        example: I talk to the goat.
        unless: goat-friend
        text: '"Meh," says the goat. He looks at your bread, then at you, then at your bread again.'
      fish:
        when: [use|tie|throw|put|lower rope, take|catch|pull|lower well|silver, climb well rope]
        example: I lower my rope into the well.
        gains: spoon
        text: >-
          After a few tries, your rope catches something. It is a silver spoon, with tiny words on the
          handle: "Hit a pot with me, and I will wake anyone."
      wish:
        when: [throw|put coins well, wish]
        example: I throw a coin into the well.
        text: You make a wish. Far below, a frog says, "Ow."
      dive:
        when: jump|climb|swim well
        example: I jump into the well.
        hp: -4
        text: The water is freezing. Marta pulls you out with the bucket and says nothing, very loudly.
      leave:
        when: [go|take road, depart, continue]
        example: I follow the road into the forest.
        hint: The thief went north. The forest road is waiting.
        goes: forest
        text: You pull your cloak tight and leave the last houses behind.

  tower:
    name: The top of the bell tower
    art: sky
    text: >-
      The wind blows through a hole in the roof. An empty hook hangs where the bell used to be, and the
      stairs lead back down.
    things:
      owl:
        name: owl
        words: [bird, Barnaby, him]
        alive: true
        here: A very tired owl is sitting on a beam.
        look: Owls only sleep in the daytime, so he has been awake for three days.
        answers:
          dragon|thief|who|why|steal|happen: >-
            "A baby dragon took it, because she is afraid of the dark," says the owl. "Be kind to her."
          where|bell|way: >-
            "North, in the mountain, past the forest and the bridge," says the owl. "Ring it at the very top."
          book: >-
            "Lullabies," yawns the owl. "They work on babies of every size. Take it."
          name: >-
            "Barnaby," says the owl. "I would shake hands, but I am too tired, and I have none."
          tired|sleep|awake: >-
            "Owls sleep by day," he says. "Have you seen a day recently?"
      songbook:
        name: dusty book
        words: [book]
        unless: songbook
        here: A dusty book lies on the floor.
        look: It is a book of lullabies, the songs that send babies to sleep.
      hook:
        name: empty hook
        words: [hook, roof, hole, clue, floor, scratch]
        art: none
        look: There are claw marks on the wood, one green scale, and a puddle of very large tears.
      stairs:
        name: stairs
        words: [step, down, downstairs, square, village, outside, back]
        art: none
        look: There are still ninety-nine of them.
    actions:
      meet-owl:
        when: [talk, greet, wake owl, talk owl]
        example: I ask the owl what he saw.
        hint: The owl must have seen everything.
        gains: secret
        text: >-
          "It was a dragon," yawns the owl. "Only a baby, and she was crying. She is afraid of the dark,
          you see, and the bell glows. She flew north, to the mountain. Ring the bell at the very top,
          and then perhaps I can go to bed."
      chat:
        when: [talk, greet, talk owl]
        example: I talk to the owl again.
        needs: secret
        text: >-
          "Between you and me," says the owl, "the sun is not very clever. Any loud pot would wake him,
          if you hit it with silver."
      take-book:
        when: take|read|open|put songbook
        example: I pick up the book.
        hint: That dusty book might be useful.
        gains: songbook
        text: >-
          It is a book of lullabies. You read the first song, "Hush, Little Monster", and almost fall
          asleep on your feet. You put the book in your bag.
      mend-roof:
        when: mend hook
        example: I cast Mending on the roof.
        gains: dry-roof
        hp: 2
        text: >-
          You cast Mending, and the broken tiles hop back into place. The owl is so grateful that he
          warms your ears with his wings.
      leap:
        when: jump tower|window|hook|off
        example: I jump out of the tower.
        hp: -6
        goes: square
        text: It is much faster than the stairs. Luckily, there is some hay at the bottom. Not much, though.
      down:
        when: [go|climb|take stairs, go forest|north|mountain, depart]
        example: I go down the stairs.
        hint: There is nothing more up here. The stairs lead down.
        goes: square
        text: Ninety-seven, ninety-eight, ninety-nine. You step out into the cold air.

  forest:
    name: The Whispering Forest
    art: forest
    text: >-
      The trees lean together and whisper about you. The path goes on north to a river, and back south
      to the village.
    things:
      fox:
        name: fox
        words: [net, knot, trap, animal, her, him]
        alive: true
        unless: fox-free
        here: A fox is hanging upside down in a hunter's net.
        look: She is trying to look as if she planned this. The net is thin enough to cut.
        answers:
          troll|riddle|secret|bridge: >-
            "I know all about the troll," says the fox. "I remember things better the right way up."
          dragon|bell|thief: >-
            "Something green flew north, crying," says the fox. "I had a very good view of the sky."
          mushroom|berry|eat: >-
            "Blue is dinner, and red is a mistake," says the fox.
          happen|why|net|hurt|ok|okay: >-
            "I am testing this net for a friend," says the fox. "It works. You may cut it now."
      moonflower:
        name: moonflower
        words: [flower, plant]
        unless: picked
        here: A single moonflower shines beside the path.
        look: It gives a soft white light, and people say that it never goes out.
      berries:
        name: blue berries
        words: [berry, blueberry, bush, fruit]
        here: There are blue berries on a bush, and red mushrooms under it.
        look: The birds have been eating them, so they are probably safe.
      mushrooms:
        name: red mushrooms
        words: [mushroom, toadstool]
        look: They are red with white spots. Nothing has taken a bite out of them, and you wonder why.
      trees:
        name: trees
        words: [tree, branch, whisper]
        art: none
        look: '"Look at those boots," whispers one. "I know," whispers another.'
      path:
        name: path
        words: [north, river, water, road, bridge, mountain, forward, ahead, deeper, journey, way]
        art: none
        look: You can hear water to the north, and somebody with a deep voice is complaining.
    actions:
      free-fox:
        when: [free|help|cut|open|take|lower fox, use sword]
        example: I cut the net with my sword.
        hint: The fox clears her throat. She could use some help.
        gains: fox-free
        text: >-
          The fox lands on her feet. "I was about to do that myself," she says. "But here is a gift. The
          troll knows only one riddle, and the answer is an echo." Then she is gone.
      talk-to-fox:
        when: [talk, greet, talk|touch fox]
        example: I greet the fox.
        unless: fox-free
        text: '"Lovely evening," says the fox, turning slowly. "If you get me down, I will tell you a secret."'
      pick:
        when: take|cut|pull|put moonflower
        example: I pick the moonflower.
        hint: A light that never goes out could be a wonderful present for someone.
        gains: [moonflower, picked]
        text: The moonflower comes up easily, and it goes on shining in your hand.
      berries:
        when: eat|take berries
        example: I eat some berries.
        gains: berries-eaten
        hp: 4
        text: They are too soft to carry, so you eat them all. Your tongue turns blue, and you feel much better.
      mushrooms:
        when: eat mushrooms
        example: I eat a mushroom.
        hp: -5
        text: For ten minutes you believe that you are a teapot. Then your stomach starts to hurt.
      listen:
        when: [listen, talk|greet trees]
        example: I listen to the trees.
        text: '"She flew right over us," whisper the trees. "Poor little thing. She was shaking like a leaf."'
      climb:
        when: climb trees
        example: I climb a tree.
        text: The tree giggles. From the top, you see a golden glow inside the mountain to the north.
      back:
        when: [go south|village|back|square|home, return]
        example: I walk back to the village.
        goes: square
        text: You hurry back along the path.
      onward:
        when: [go|take path, depart, continue]
        example: I follow the path to the river.
        hint: The path goes on north, to the river.
        goes: bridge
        text: The whispers fade behind you, and the sound of water grows.

  bridge:
    name: The troll's bridge
    art: mountain
    text: A stone bridge crosses a fast, icy river. On the other side, a cave opens into the mountain.
    things:
      troll:
        name: Grub the troll
        words: [troll, Grub, monster, him, sir]
        art: monster
        alive: true
        here: Grub the troll sits by the bridge, frowning at a cracked soup pot.
        look: He is as big as a haystack, and he smells of onions. He seems more hungry than angry.
        answers:
          riddle|repeat|again|hint|clue: >-
            "I have no mouth, but I always answer back," says Grub. "What am I? I think that it lives in caves."
          pot|soup|sad|angry|wrong|matter: >-
            "Soup is all I care about," says Grub, "and you can't make soup in a cracked pot."
          dragon|bell|cave|thief: >-
            "A little dragon flew into the cave with something shiny," says Grub. "She cries all night."
          eat|food|hungry|nice: >-
            "Soup is best," says Grub. "After that, honey cake."
          name: >-
            "Grub," says Grub. "It is on the sign."
      broken-pot:
        name: cracked pot
        words: [pot, crack, soup, pan, cauldron]
        unless: pot
        look: A long crack runs down one side, and the soup has all run out. It needs mending.
      bridge:
        name: bridge
        words: [cave, north, mountain, across, side, forward, ahead, past, tunnel]
        look: 'A sign says: "NO CROSSING. NO GOATS. BY ORDER OF GRUB."'
      river:
        name: river
        words: [water]
        art: none
        look: Pieces of ice are racing past. It is not a good night for a swim.
    actions:
      answer:
        when: [talk echo, talk troll echo]
        example: I say that the answer is an echo.
        unless: way-clear
        gains: way-clear
        text: >-
          Grub's mouth falls open. "An echo! Is THAT the answer? I forgot it two hundred years ago!" He
          shakes your hand, and your whole arm, and lets you pass.
      meet-troll:
        when: [talk, greet, talk troll, go troll]
        example: I greet the troll politely.
        unless: way-clear
        hint: The troll is in your way. Perhaps he can be reasoned with.
        gains: riddle
        text: >-
          "Nobody crosses," grumbles Grub. "My pot is broken, and I've had no soup for days. Bring me
          something nice, or answer this: I have no mouth, but I always answer back. What am I?"
      mend-pot:
        when: [mend, mend broken-pot, cast mend, cast|use spell broken-pot, help troll]
        example: I cast Mending on the pot.
        hint: One of your spells is just right for a broken pot.
        gains: [pot, way-clear]
        text: >-
          You cast Mending, and the crack closes. Grub cries with joy, makes soup, and drinks it all.
          "Cross whenever you like," he says. "And borrow my pot. It goes BONG like a bell!"
      guess:
        when: [talk, talk troll, guess]
        example: I tell him that it is a parrot.
        needs: riddle
        unless: way-clear
        text: >-
          "That doesn't sound right," says Grub. "No mouth, but it always answers back. It lives in caves,
          I think. The fox knows."
      chat:
        when: [talk, greet, talk troll]
        example: I thank the troll.
        needs: way-clear
        text: '"Mind the hole in the cave," says Grub. "And be gentle with the little one. She cries all night."'
      cake:
        when: [give|throw cake, feed troll]
        example: I offer the troll my honey cake.
        needs: cake
        otherwise: Grub sniffs your bag. "No cake," he says sadly. "The baker in the village has cake."
        gains: way-clear
        loses: cake
        text: Grub eats the cake in tiny bites, with his eyes closed. He waves you towards the bridge.
      bread:
        when: [give bread, feed troll bread]
        example: I give the troll my bread.
        needs: bread
        text: Grub taps the bread on the bridge, and a piece of the bridge falls off. He gives it back.
      goat:
        when: [send|show|lead|push|use|bring|release goat, talk goat charge|attack|scare|go|push|chase|run|help]
        example: I send my goat onto the bridge.
        needs: goat-friend
        otherwise: '"A goat? Where?" squeaks Grub. But there is no goat with you, and he soon calms down.'
        gains: way-clear
        text: >-
          Your goat lowers his horns. Trip, trap, trip, trap. "Not AGAIN!" screams Grub, and he jumps out
          of the way.
      pay:
        when: [pay, give|use coins, give coins troll]
        example: I pay the troll.
        text: Grub bites a coin and spits it out. "Needs salt," he says.
      sing:
        when: sing
        example: I sing to the troll.
        text: Grub joins in. Several fish leave the river for ever.
      fight:
        when: [attack|push|cut troll, use sword]
        example: I attack the troll.
        hp: -6
        text: Grub picks you up by one foot, turns you around, and drops you in a bush. "Rude," he says.
      swim:
        when: [swim, jump river]
        example: I swim across the river.
        hp: -5
        text: The river spins you like a sock in a tub, and throws you back on the same side.
      back:
        when: [go south|forest|back|village, return]
        example: I go back to the forest.
        goes: forest
        text: You turn around and walk back under the trees.
      cross:
        when: [go bridge, cross, continue, depart, go past troll]
        example: I cross the bridge.
        needs: way-clear
        otherwise: Grub puts out one enormous foot. "Nobody crosses," he says. "Not without asking."
        hint: The way is clear. The cave is on the other side of the bridge.
        goes: cave
        text: You cross the bridge and step into the mountain.

  cave:
    name: The cave
    art: cave
    text: Water drips from the roof of the cave. From far ahead comes the sound of someone sniffing.
    things:
      dark:
        name: darkness
        words: [dark]
        art: none
        unless: lit
        here: It is so dark that you can't see your own feet.
        look: It is very good darkness, thick and black. You need some light.
      pit:
        name: deep pit
        words: [pit, hole, gap, chasm, across, side]
        art: hole
        needs: lit
        here: A deep pit cuts the tunnel in two.
        look: You drop a stone into it. You are still waiting.
      ladder:
        name: broken ladder
        words: [ladder]
        needs: lit
        unless: way-across
        here: A broken ladder lies beside it, and a strong hook of rock hangs above it.
        look: It is long enough to reach the other side, but it has snapped in the middle.
      rock:
        name: hook of rock
        words: [rock, hook]
        needs: lit
        look: You could throw a rope over it and swing across.
      bats:
        name: bats
        words: [bat]
        art: none
        alive: true
        needs: lit
        look: There are hundreds of them. They have put their wings over their ears.
      tunnel:
        name: tunnel
        words: [north, forward, ahead, deeper, sound, cave, inside, lair, dragon]
        art: none
        look: It leads deeper into the mountain.
    actions:
      cast-light:
        when: [cast light|spell, use light|spell]
        example: I cast Light.
        hint: You have a spell for dark places, and a lantern too.
        gains: lit
        text: >-
          You cast Light, and a ball of gold floats up from your hand. Just in time! A deep pit opens one
          step in front of you. A broken ladder lies beside it, and a hook of rock hangs above it.
      light-lantern:
        when: [light|use|lift|take|turn|hold lantern, light]
        example: I light my lantern.
        needs: lantern
        gains: lit
        text: >-
          The lantern flickers and burns. Just in time! A deep pit opens one step in front of you. A broken
          ladder lies beside it, and a hook of rock hangs above it.
      light-flower:
        when: use|lift|take|hold moonflower
        example: I hold up the moonflower.
        needs: moonflower
        gains: lit
        text: >-
          Soft white light fills the cave. Just in time! A deep pit opens one step in front of you. A broken
          ladder lies beside it, and a hook of rock hangs above it.
      swing:
        when: [swing, throw|tie|use|put|catch rope, cross|jump|climb|go rope]
        example: I throw my rope over the rock and swing across.
        needs: lit
        otherwise: You can't even find the end of your rope in this darkness.
        hint: You could swing across the pit on your rope, or mend the ladder.
        gains: way-across
        goes: lair
        text: The rope catches. You swing over the pit with a shout that you later describe as brave.
      mend-ladder:
        when: [mend, cast mend, cast|use spell ladder]
        example: I cast Mending on the ladder.
        needs: lit
        gains: way-across
        goes: lair
        text: >-
          You cast Mending, and the two halves snap together. You lay the ladder over the pit and crawl
          across without looking down.
      jump:
        when: [jump, climb pit]
        example: I jump over the pit.
        needs: lit
        hp: -6
        text: You jump exactly half of the way. It takes a long time to climb back up.
      shout:
        when: [talk, greet]
        example: I shout hello into the cave.
        text: '"Hello... hello... hello," says the echo. The sniffing stops, and then it starts again.'
      back:
        when: [go south|bridge|back|outside|out, return, depart]
        example: I go back to the bridge.
        goes: bridge
        text: You find your way back to the river.
      stumble:
        when: [go, go tunnel, continue]
        example: I walk forward.
        unless: lit
        hp: -3
        text: You walk straight into a rock. For a moment you see stars, but they don't give much light.
      onward:
        when: [go tunnel|pit, cross, continue, use|take|put ladder]
        example: I cross the pit.
        needs: way-across
        otherwise: You can't go on until you find a safe way across.
        hint: You know the way across the pit now.
        goes: lair
        text: You cross the pit again, like an expert.

  lair:
    name: The dragon's lair
    art: cave
    text: The cave is warm and full of stolen candles, all burnt out. Stone steps lead up to the peak.
    things:
      dragon:
        name: Pip the dragon
        words: [dragon, Pip, baby, her, him, monster]
        art: green dragon
        alive: true
        unless: [asleep, pip-friend]
        here: A baby dragon, no bigger than a pony, is curled tightly around the glowing bell.
        look: She is green, with wet eyes and a runny nose. She keeps looking nervously at the shadows.
        answers:
          why|cry|afraid|scared|wrong|matter: >-
            "It's the dark," whispers Pip. "It gets in everywhere. If only I had a light of my own!"
          bell: >-
            "You can have it when I have another light," sniffs Pip. "One that doesn't go out."
          candle: >-
            "I borrowed them," says Pip. "They all went out. Everything goes out."
          mother|mum|parent|family|alone: >-
            "Mum is asleep under a volcano," says Pip. "She said five more minutes. That was in spring."
          name|old: >-
            "I'm Pip," she says, "and I'm nearly forty. That's very small, for a dragon."
      sleeper:
        name: sleeping dragon
        words: [dragon, Pip, baby, her, him]
        art: green dragon
        alive: true
        needs: asleep
        here: The baby dragon is fast asleep.
        look: Little rings of smoke come out of her nose.
      friend:
        name: Pip the dragon
        words: [dragon, Pip, her]
        art: green dragon
        alive: true
        needs: pip-friend
        here: Pip is bouncing around you like a puppy.
        look: She is smiling with all forty of her teeth.
      treasure:
        name: Bell of Morning
        words: [bell]
        art: bell
        unless: bell
        look: It glows like the edge of the sky at dawn. It is the only light that she has.
      candles:
        name: candles
        words: [candle]
        look: There are hundreds of them, and every one has burnt down to nothing.
      steps:
        name: stone steps
        words: [step, stair, upstairs, peak, top, mountain, up]
        art: stairs
        look: They wind up through the rock to the top of the mountain.
    actions:
      give-flower:
        when: [give|show|put|use|swap moonflower, give|swap moonflower dragon]
        example: I give the moonflower to the dragon.
        needs: moonflower
        unless: asleep
        hint: She only wants a light that never goes out. You picked one in the forest.
        gains: [pip-friend, bell]
        loses: moonflower
        text: >-
          Pip holds the moonflower in both claws. "For me? And it NEVER goes out?" She pushes the bell
          towards you with her nose. "I'm sorry that I took it. Can I come and help you to ring it?"
      meet-dragon:
        when: [talk, greet, talk|touch|help|go dragon]
        example: I ask the dragon why she is crying.
        unless: [asleep, pip-friend]
        hint: She looks more frightened than frightening. You could talk to her.
        gains: met-pip
        text: >-
          "I'm Pip," she sniffs. "I only took it because I'm scared of the dark. But then the sun didn't
          come, and now it's dark ALL the time! I can't sleep, and I can't let go. Not without another light."
      give-lantern:
        when: [give|put|swap|leave lantern, give|swap lantern dragon]
        example: I give my lantern to Pip.
        needs: lantern
        unless: asleep
        hint: Pip needs another light. What do you have in your bag?
        gains: [pip-friend, bell]
        loses: lantern
        text: >-
          Pip lights the lantern with one careful puff. "I can light it again myself, whenever I like!" She
          pushes the bell towards you. "I'm sorry that I took it. Can I come and help you to ring it?"
      teach:
        when: [teach, teach dragon light|spell]
        example: I teach Pip my Light spell.
        unless: asleep
        gains: [pip-friend, bell]
        text: >-
          On the ninth try, the end of Pip's tail lights up like a star. "I'm my OWN light!" she shouts. She
          pushes the bell towards you. "Can I come and help you to ring it?"
      cast-light:
        when: [cast light, use light]
        example: I cast Light.
        unless: [asleep, pip-friend]
        text: >-
          You cast Light. Pip's eyes grow wide, but the golden ball soon fades. "I wish that somebody would
          teach me that," she sighs.
      lullaby:
        when: [sing, read|use songbook, lullaby]
        example: I sing a lullaby to the dragon.
        needs: songbook
        unless: pip-friend
        otherwise: You only know songs about pirates. Pip is now more awake than ever.
        gains: asleep
        text: >-
          You sing "Hush, Little Monster". By the second verse Pip is snoring, and her tail slides off the bell.
      take-bell:
        when: take|pull|lift treasure
        example: I take the bell quietly.
        needs: asleep
        hint: She is asleep, and the bell is right there.
        gains: bell
        text: You lift the bell, holding its tongue so that it can't make a sound. Pip sleeps on.
      snatch:
        when: take|pull|lift|ring treasure
        example: I grab the bell.
        unless: [asleep, bell]
        hp: -4
        text: Pip squeaks with fright and sneezes fire. You didn't really need those eyebrows.
      fight:
        when: [attack|push|cut dragon, use sword]
        example: I attack the dragon.
        unless: [asleep, pip-friend]
        hp: -7
        text: Pip hides her eyes, and her tail sends you flying across the cave. "Sorry!" she wails.
      cake:
        when: [give cake, feed dragon]
        example: I give the cake to the dragon.
        needs: cake
        unless: [asleep, pip-friend]
        text: '"No, thank you," says Pip. "I''m too scared to be hungry. It''s so dark in here."'
      comfort:
        when: [talk, greet, talk|touch|help dragon]
        example: I tell Pip not to be afraid.
        needs: met-pip
        unless: [asleep, pip-friend]
        text: '"You''re nice," says Pip, but she holds the bell tighter. "I just need a light of my own."'
      chat:
        when: [talk, greet, talk|touch friend]
        example: I say yes to Pip.
        needs: pip-friend
        text: '"Come on, come on!" says Pip. "Up the steps! I''ve never seen a sunrise from the top."'
      too-soon:
        when: ring
        example: I ring the bell.
        needs: bell
        text: The sun would never hear it down here. You need to be at the top of the mountain.
      back:
        when: [go south|cave|back|tunnel, return]
        example: I go back through the tunnel.
        goes: cave
        text: You cross the pit once more.
      up:
        when: [go|climb|take steps, climb, continue, depart, ride friend]
        example: I climb the steps to the peak.
        hint: The sun will only hear you from the top of the mountain.
        goes: peak
        text: You climb until your legs burn. At last, you come out under the stars.

  peak:
    name: The peak
    art: mountain
    text: >-
      The whole dark world lies below you. In the east, behind a blanket of clouds, something enormous
      is snoring.
    things:
      sun:
        name: sleeping sun
        words: [sun, east, cloud, sky, blanket]
        art: none
        alive: true
        look: You can just see the top of his head. Only a good, loud ring will wake him.
      pip:
        name: Pip the dragon
        words: [dragon, Pip]
        art: green dragon
        alive: true
        needs: pip-friend
        here: Pip sits beside you, trembling with excitement.
        look: She has her claws over her ears, and she is ready.
      steps:
        name: stone steps
        words: [step, stair, down, downstairs, back, lair, cave]
        art: none
        look: They lead back down to the dragon's lair.
    actions:
      ring-pot:
        when: [ring|attack|knock|use|play pot, use|ring|attack|knock spoon]
        example: I hit the pot with the silver spoon.
        needs: [pot, spoon]
        otherwise: To make a real noise, you would need both a bronze pot and something silver to hit it with.
        wins: Breakfast Is Ready
        text: >-
          BONNNG! The sun sits straight up. "Is that soup?" he cries, and he jumps into the sky faster than
          ever before. From that day on, the morning is rung by a very proud troll with a spoon, and the
          bell becomes Pip's night light. Everybody has what they need, thanks to you.
      ring-together:
        when: [ring, use|attack|knock|lift|play bell]
        example: I ring the bell with Pip.
        needs: [bell, pip-friend]
        hint: You have the bell, and this is the top of the mountain.
        wins: A Friend in the Dark
        text: >-
          DING! DONG! The sun opens one eye, and gold pours over the hills. Pip flies you home through the
          sunrise while the whole village cheers. She lives in the tower now. She rings the bell every
          morning, she toasts Marta's bread, and she is never alone in the dark again.
      ring-alone:
        when: [ring, use|attack|knock|lift|play bell]
        example: I ring the bell as hard as I can.
        needs: bell
        unless: pip-friend
        otherwise: You have no bell to ring. It is still down in the lair.
        hint: You have the bell, and this is the top of the mountain.
        wins: The Quiet Hero
        text: >-
          DING! DONG! The sun opens one eye, and gold pours over the hills. A sunbeam slips into the cave,
          where a small dragon wakes up from her first good sleep and is not afraid. You carry the bell
          home, and Marta bakes a cake as big as a cartwheel. Far away, an owl finally goes to bed.
      shout:
        when: [talk|wake|greet sun, wake, sing]
        example: I shout at the sun.
        text: '"Five more minutes," mumbles the sun, and he pulls a cloud over his head.'
      down:
        when: [go|climb|take steps, return, depart]
        example: I go back down the steps.
        hint: You need the bell, and it is still down in the lair.
        goes: lair
        text: You climb back down into the warm cave.
