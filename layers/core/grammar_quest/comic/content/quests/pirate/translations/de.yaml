# Model-written translation.
title: Die Piratin und der Krake
summary: Die Piratin hatte eine Karte und einen Plan. Leider hatte der Krake acht Arme.
prompts:
  - Die Reise begann ruhig. Was tat die Piratin gerade, und wer sah zu?
  - Plötzlich kletterte ein Besucher an Bord. Was tat er, und wie reagierte die Piratin?
  - Der Dieb floh mit seiner Beute auf eine Insel. Wer verfolgte ihn, und wie?
  - Er hatte die richtige Stelle gefunden, konnte aber keinen Spaten halten. Was taten die beiden jeweils?
  - Endlich, der Schatz! Was entdeckte die Piratin, und wer war begeistert?
  - Sie machten einen Tausch. Was bekam die Piratin, und wie feierte der Krake?
ending: Der Krake hatte seine Ente elf Jahre lang gesucht und nie verstanden, wozu Gold gut sein soll, das nicht einmal schwimmt. Die Piratin segelte reich nach Hause, aber ihre Badewanne bekam sie nie zurück.
