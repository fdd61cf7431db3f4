# Model-written translation.
title: Der perfekte Kuchen
summary: Roboter Bolt hat noch nie etwas gegessen. Wie schwer kann Backen schon sein?
prompts:
  - Die Forscherin hat Geburtstag, und Bolt hat eine Idee. Was will er tun?
  - Er hat keine Eier, aber die hier sind auch rund. Was hat er, und wie viele? Benutze keine Zahl.
  - Er braucht Mehl („flour“), aber seine Rechtschreibung ist schlecht. Was hat er, und wie viele? Benutze keine Zahl.
  - 'Im Rezept steht: „Etwas Weiches dazugeben.“ Was hält er? Nenne Größe und Farbe.'
  - Fertig! Was hat Bolt gemacht? Nenne Größe und Farbe.
  - Alles Gute! Die Forscherin will ein Stück, aber der Kuchen ist sehr hart. Was hat sie zerbrochen?
  - Niemand kann den Kuchen essen, aber die Forscherin liebt ihn. Was macht sie gern darauf?
ending: Bolt hat einen großen Wissenschaftspreis gewonnen, und aus seinem Kuchen hat man drei Brücken gebaut. Das macht ihn sehr traurig. Morgen will er es mit Suppe versuchen.
