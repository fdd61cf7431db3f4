# Model-written translation.
title: Der Vampir von nebenan
summary: Victor ist 500 Jahre alt und sehr gruselig. Seine neue Nachbarin findet, er sieht verfroren aus.
prompts:
  - Das ist Victor, der Vampir. Was macht er den ganzen Tag?
  - Jeden Montag sagt er „Buh!“ zu Rose. Sie hat keine Angst. Was gibt sie ihm?
  - Jeden Dienstag zeigt er ihr seine langen Zähne. „Du hast Hunger!“, sagt sie. Was isst er?
  - Jeden Mittwoch rennt er ihr nach. „Oh, eine Party!“, sagt sie. Was machen sie zusammen?
  - Donnerstags sagt Victor nicht „Buh!“. Er mag Rose jetzt. Was gibt er ihr?
  - Freitags geht Rose einkaufen. Wie kommt sie dorthin?
ending: Rose ist 900 Jahre alt und bewahrt ihre langen Zähne in einem Glas auf. „Dein ‚Buh!‘ ist ja süß, mein Lieber“, sagt sie. „Hör dir mal meins an.“ Jetzt schläft Victor bei Licht.
