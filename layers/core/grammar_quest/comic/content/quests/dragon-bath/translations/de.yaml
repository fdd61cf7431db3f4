# Model-written translation.
title: Badetag
summary: Der König hat einen Auftrag für seinen mutigsten Ritter. Der ist im Urlaub, also geht Tim.
prompts:
  - „Drache stinkt fürchterlich!“, sagt der König. „Tu etwas!“ Was muss Tim tun?
  - Die Höhle ist weit weg, aber Tim hat einen Plan. Wie will er dorthin kommen?
  - Pst! Tim macht sich Sorgen. Was wird passieren, wenn er den Drachen weckt?
  - Der Drache ist wach, und er hasst Wasser. Tim verspricht etwas. Was wird er ihm geben?
  - Es klappt! Der Drache ist sauber, aber sieh dir Tim an. Was muss er jetzt tun?
  - O nein! Der Drache hat drei schmutzige Freunde. Was wird der arme Tim gleich tun?
ending: Vierzig Drachen später kommt Tim heim. „Wo warst du denn?“, fragt der König. Er hält einen kleinen, stinkenden Hund im Arm. „Drache wartet immer noch auf sein Bad.“
