look_again: Hier stimmt etwas nicht. Prüfe die Schreibweise oder versuche ein anderes Wort.
