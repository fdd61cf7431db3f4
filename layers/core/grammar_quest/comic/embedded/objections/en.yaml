off_topic: Write about this picture. You could use the word “{name}”.
too_short: Write a whole sentence of three words or more. Who does what?
not_english: Try it in English, even with mistakes. You could use the word “{name}”.
unfit: Some of those words don’t belong in a classroom. Check your spelling, or say it another way.
