# Model-written translation.
title: Die falschen Koffer
summary: Vier Leute, vier schwarze Koffer und eine Hexe, die nicht nach Hause fliegen kann.
prompts:
  - Die Hexe öffnet ihren Koffer, aber ihr Besen ist nicht da. Was hat sie?
  - Auch dieser Spieler hat den falschen Koffer. Hat er ihren Besen? Nein! Was hat er?
  - Jemand kann ohne dieses Spielzeug nicht schlafen. Wessen Teddy ist das?
  - Hat der König den Besen? Nein! Was hat er?
  - Das ist der Eimer des Putzmanns. Schau, da ist er! Wessen Besen ist das?
  - Die Hexe ist sehr wütend und tritt gegen den Ball. Was hat sie einen Monat später?
ending: 'Jetzt will niemand mehr seinen alten Koffer. Die Hexe ist ein Fußballstar, das Schloss ist sauber, und der Fußballer schläft bestens. Nur die Piloten sind unzufrieden: Vor ihrem Fenster ist ein Putzmann.'
