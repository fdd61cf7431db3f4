# Model-written translation.
title: Nur ein Fisch
summary: Finn war der beste Angler am See, sagte er jedenfalls. Er brauchte nur einen Fisch fürs Abendessen.
prompts:
  - Letzten Sonntag versprach Finn seiner Familie einen Fisch. Um wie viel Uhr fing er an zu angeln?
  - Nach fünf Stunden spürte er etwas Schweres! Was fing er?
  - Nach dem Mittagessen kam ein Bär. Was machte Finn in dem Moment gerade?
  - Zwei Minuten später wachte Finn auf. Wie fühlte er sich, und warum? Schreib einen einzigen Satz.
  - Es begann zu regnen, und Finn gab auf. Um wie viel Uhr ging er zum Markt?
  - „Einen Fisch, bitte“, sagte Finn. Dann blickte er auf. Was machte der Bär dort gerade?
ending: Finn hatte kein Geld, also zahlte er mit dem Regenschirm. Beim Abendessen erzählte er, wie er fünf Stunden mit dem Fisch gekämpft hatte. „Komisch“, sagte seine Tochter. „War das Preisschild da schon dran?“
