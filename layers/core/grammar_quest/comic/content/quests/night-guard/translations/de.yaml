# Model-written translation.
title: Hier passiert nie etwas
summary: Es ist Sams erste Nacht im Museum. „Hier passiert nie etwas“, sagt die Chefin.
prompts:
  - Sam ist der neue Wachmann, und die Arbeit ist leicht. Was macht er gerade?
  - Die Chefin ruft an. „Alles in Ordnung?“ „Ja!“, sagt Sam. Aber was passiert gerade?
  - „Was ist das für ein Lärm?“, fragt die Chefin. „Nur das Radio!“, sagt Sam. Was passiert wirklich?
  - „Und DIESER Lärm?“ „Nur der Wind!“ Wer macht ihn, und was tut er gerade?
  - O nein, die Chefin ist da! Sieh dir ihr Gesicht an. Wie ist sie gelaunt?
  - Moment mal! Was macht die Chefin jetzt?
ending: „Ich bin sauer, weil sie immer ohne mich anfangen“, sagt die Chefin. „Kannst du Schlagzeug spielen, Sam? Unser Schlagzeuger ist 3000 Jahre alt und etwas langsam.“
