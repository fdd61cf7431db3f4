# Model-written translation.
title: Le vampire d'à côté
summary: Victor a 500 ans et fait très peur. Sa nouvelle voisine trouve qu'il a l'air d'avoir froid.
prompts:
  - Voici Victor le vampire. Que fait-il toute la journée ?
  - Tous les lundis, il dit « Bouh ! » à Rose. Elle n'a pas peur. Que lui donne-t-elle ?
  - Tous les mardis, il lui montre ses longues dents. « Tu as faim ! » dit-elle. Que mange-t-il ?
  - Tous les mercredis, il lui court après. « Oh, une fête ! » dit-elle. Que font-ils ensemble ?
  - Le jeudi, Victor ne dit pas « Bouh ! ». Il aime bien Rose, maintenant. Que lui donne-t-il ?
  - Le vendredi, Rose va faire ses courses. Comment y va-t-elle ?
ending: Rose a 900 ans et range ses longues dents dans un verre. « Ton “Bouh !” est très mignon, mon petit, dit-elle. Écoute le mien. » Depuis, Victor dort avec la lumière allumée.
