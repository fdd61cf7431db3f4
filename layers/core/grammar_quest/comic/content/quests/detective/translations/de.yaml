# Model-written translation.
title: Der verschwundene Keks
summary: Jemand isst alle Kekse auf, und der Detektiv findet Krümel, wohin er auch geht.
prompts:
  - Der letzte Keks ist weg! Wo sucht der Detektiv nach Spuren?
  - Draußen ist ein Geräusch. Wohin geht der Detektiv?
  - Seine Hand liegt auf dem Griff. Was tut der Detektiv?
  - Das Glas ist leer! Mit wem spricht der Detektiv, und worüber?
  - Noch mehr Krümel und ein neuer Verdächtiger! Wen findet der Detektiv, und wo?
  - Da knuspert etwas, also nimmt der Detektiv den Hut ab. Was sieht der Koch?
ending: Darum liegen also überall Krümel, wohin er auch geht! Der Detektiv stellt die Maus ein. Schließlich ist sie die Einzige im Büro, die einen Keks finden kann.
