# Model-written translation.
title: Das perfekte Verbrechen
summary: Der Dieb hatte es zehn Jahre lang geplant. Jetzt geht er alles durch, was schiefging.
prompts:
  - Der Plan begann mit dem Acht-Uhr-Bus. Wie hätte es anders kommen können? Verwende „if“.
  - Er hatte einen Freund mitgebracht, und der Wachmann wachte auf. Wie hätte es anders kommen können?
  - Er hatte auch einen Snack dabei. Wie hätte es anders kommen können?
  - Er griff im Dunkeln nach etwas und rannte los. Jetzt sieht er, was es ist. Was wünscht er sich?
  - Nach fünf Minuten kannte die Polizei seine Adresse. Wie hätte es anders kommen können?
  - Rate, wer die Belohnung bekam! Der Dieb denkt über Haustiere nach. Was wünscht er sich?
ending: 'Auf der Postkarte steht: „Schade, dass du nicht hier bist. PS: Was glaubst du, wer deinen Wecker ausgestellt hat?“ Der Papagei hatte es elf Jahre lang geplant.'
