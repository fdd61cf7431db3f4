# Model-written translation.
title: Un animal pour la reine
summary: La reine veut un animal très doué. Tout le monde veut la place, sauf le chat.
prompts:
  - La reine a un grand château, mais pas d'animal. Comment est-elle aujourd'hui ?
  - Beaucoup d'animaux veulent la place. Que sait faire celui-ci ?
  - « Quel ennui ! Au suivant ! » dit la reine. Que sait faire le lion ?
  - « Quel ennui ! Au suivant ! » Que sait faire l'ours ?
  - « Et toi, le chat ? » Le chat ne sait faire qu'une chose. Laquelle ?
  - « Merveilleux ! » dit la reine. Elle achète une nouvelle couronne. Où est cette couronne ?
ending: « Et toi, que sais-tu faire ? » demande le chat. « Je sais apporter du poisson », dit la reine. « Bien, dit le chat. Tu peux être mon animal de compagnie. »
