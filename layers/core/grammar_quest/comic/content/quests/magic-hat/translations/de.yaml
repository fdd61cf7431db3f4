# Model-written translation.
title: Der falsche Hut
summary: Zauberer Marco braucht nur ein Kaninchen. Sein Hut hat andere Pläne.
prompts:
  - '„Und jetzt: ein Kaninchen!“, sagt Marco. Aber was ist in seiner Hand?'
  - '„Und jetzt: ein KANINCHEN!“ Welches Tier ist das, und wo ist es?'
  - „Nein! Es hat lange Ohren!“, sagt Marco. Welches Tier kommt, und was frisst es?
  - „Nein! Es ist grau, mit GROSSEN Ohren!“ Oje. Was ist jetzt auf dem Tisch?
  - Wo ist denn das Kaninchen? Hier! Was macht es gerade?
  - 'Das Kaninchen kann auch zaubern. „Und jetzt: ein Zauberer!“ Wo ist Marco?'
ending: Das Kaninchen ist jetzt berühmt, und Marco arbeitet für es. Pro Show bekommt er eine Möhre. Der Elefant steht immer noch auf dem Tisch.
