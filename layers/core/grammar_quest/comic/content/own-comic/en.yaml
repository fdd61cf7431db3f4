title: Make your own comic
summary: Write anything, and see it drawn.
first: The stage is empty. Who is there, and what are they doing?
next: What happens next?
ending: You wrote this comic yourself, word by word.
