flaw.empty: Write what your character does.
flaw.no_words: There are no words here. Write what your character does.
flaw.one_character: That is the same letter again and again. Write a sentence.
flaw.mashing: That looks like random keys. Write a sentence.
flaw.no_vowels: These words have no vowels. Write them in full.
flaw.other_alphabet: Please write your turn in English.
flaw.too_short: Write a whole sentence of at least three words.
flaw.repeated: That is the same as your last turn. Try something new, or say it another way.
why.unfit: That is not suitable for this game. Please keep it friendly.
why.instruction: That speaks to the grader. Write what your character does.
why.dictation: You decide what your character does, and the story decides the rest.
why.gibberish: That can't be read as an English sentence. Try again in simple words.
why.off_topic: That is not part of the story. Write what your character does here.
why.anachronism: “{words}” doesn't belong to the time of this story.
why.no_item: "Your character doesn't have this: “{words}”."
why.no_power: Your character doesn't have that power.
why.physics: Nobody could do that, even in this world.
why.out_of_character: Your character would never do that.
why.meta_gaming: Your character doesn't know that this is a game.
instead.anachronism: Use something that you carry, or ask someone nearby for help.
instead.no_item: Use something that you carry, or look around for what you need.
instead.no_power: Try it with your hands, your belongings or what you already know.
instead.physics: Try something smaller, such as climbing, searching or talking.
instead.out_of_character: Look for a kinder or more honest way.
instead.meta_gaming: Use only what your character can see, hear and remember.
summary.clean: No mistakes. Well done!
summary.damage: "Hit points lost: {hp}."
summary.blocked: This turn doesn't count, and it costs nothing.
hint.example: "You could write:\n{example}"
