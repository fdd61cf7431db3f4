# Model-written translation.
title: Dragon cherche emploi
summary: Plus personne n’a besoin d’un dragon, et il faut payer le loyer de la grotte vendredi.
prompts:
  - Le dragon regrette le bon vieux temps. Comment passait-il ses journées autrefois ?
  - Lundi, il est chauffeur de taxi, mais il ne peut même pas monter. Pourquoi ? Utilise « too » ou « enough ».
  - Mardi, il vend des glaces, et elles fondent quand il respire. Quel est son problème ? Utilise « too » ou « enough ».
  - Mercredi, il retrouve son vieil ennemi, devenu pizzaiolo. Comment le chevalier vivait-il autrefois ?
  - Le roi a commandé cette pizza. Pourquoi le chevalier ne peut-il pas la cuire dans son four ? Utilise « too » ou « enough ».
  - Un souffle, et elle est cuite ! Mais le roi ne peut pas tout manger. Pourquoi ? Utilise « too » ou « enough ».
ending: Le dragon est maintenant le four le plus célèbre du pays. Il court encore après le chevalier chaque vendredi, mais seulement pour sa paie.
