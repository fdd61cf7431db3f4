start: Beginne mit „{words} …“.
use: Benutze „{words}“.
summary: Sieh dir jedes Bild an und schreibe einen Satz.
ending: Gut gemacht! Spiel noch einmal, dann kommen neue Bilder.
