start: Start with “{words}…”
use: Use “{words}”.
summary: Look at each picture, and write one sentence.
ending: Well done! Play again for new pictures.
