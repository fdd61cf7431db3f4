# What the narrator says when no action of the story fits. A key is a verb of verbs.yaml, alone or with
# the kind of thing that it is done to: alive, thing or carried.
unknown:
  - You give it your best try, but nothing much changes.
  - It is an interesting idea, but it doesn't bring you any closer.
  - You try it, but nothing special happens.
alive:
  - "{Name} watches you with great interest, and waits to see what you will do next."
  - "{Name} doesn't seem to understand."
thing: ["That changes nothing, but it gives you a good look at {name}. {look}"]
carried: ["You turn {name} over in your hands, but this doesn't seem to be the place for it."]
inventory: ["You check your things: {items}."]

attack: ["You fight the air, and you win easily."]
attack alive: ["You raise your hand, and then you think again. There must be a better way to deal with {name}."]
attack thing: ["You show {name} who is in charge. It makes no difference."]
attack carried: ["You might need {name} later, so you leave it in one piece."]
buy: ["Nobody here is selling that."]
cast: ["You wave your hands and say the words, but nothing happens."]
climb: ["You find nothing here that is worth the climb."]
climb alive: ["{Name} would rather not be climbed."]
climb thing: ["You get a little way up, and slide back down. {look}"]
dance:
  - "It is a fine performance. You take a bow."
  - "For a moment you forget all your troubles."
drink: ["You take a small drink. It is very cold."]
eat: ["You find nothing like that to eat."]
eat alive: ["{Name} gives you a long, hard look. You change your mind."]
eat thing: ["You are not that hungry yet."]
eat carried: ["You are not that hungry yet."]
give: ["Nobody here seems to want that."]
give alive: ["{Name} doesn't seem to want that."]
go: ["You walk a little way, but you can't get there from here."]
greet: ["Nobody answers, but it is always good to be polite."]
guess: ["You may be right. There is only one way to find out."]
help: ["You would love to help. First you need to find out how."]
hide: ["You hide very well. After a while it gets boring, and you come out again."]
jump: ["You jump. The ground is still there when you come down."]
laugh: ["It is good to laugh. The world seems a little brighter."]
listen: ["You stand still and listen. Mostly you hear your own heart."]
open: ["There is nothing like that to open here."]
open thing: ["You can't find a way to open {name}. {look}"]
pray: ["You feel calm, and ready to go on."]
ring: ["There is nothing like that to ring here."]
sing: ["It is a brave little song, and you only forget some of the words."]
smell: ["You take a deep breath. It smells like adventure, and a little like old socks."]
swim: ["There is nowhere to swim here."]
take: ["You look, but you find nothing like that to take."]
take alive: ["{Name} would prefer to stay here."]
take thing: ["You decide to leave {name} in peace. {look}"]
take carried: ["You have {name} ready. {look}"]
talk: ["Your words float away. Nobody answers."]
talk alive: ["{Name} listens politely, but has nothing to add."]
talk thing: ["You get no answer from {name}, which is probably a good sign."]
think: ["You think hard. It makes your ears warm."]
throw: ["You have a good arm, but it doesn't change anything."]
throw carried: ["You might need {name} later, so you hold on to it."]
touch: ["It feels just as you expected."]
touch alive: ["{Name} looks surprised, but not unhappy."]
wait:
  - "Time passes. Nothing else does."
  - "You rest for a moment, but the adventure won't finish itself."

# For what is said, asked, denied or supposed, and not done.
refrain: ["Very well. You leave it at that.", "You hold back, and nothing happens."]
ponder: ["You think it over, but you don't do it yet.", "It is only a thought, for now."]
wonder: ["There is only one way to find out."]
remark: ["You may be right."]
shrug:
  - "{Name} thinks for a moment, but can't tell you anything about that."
  - "{Name} doesn't know. Perhaps you could ask about something else."
absent: ["Nobody of that name is here to answer you."]
already: ["You already have {name}."]
points: ["{Name} looks at {other}, and so do you. {look}"]
