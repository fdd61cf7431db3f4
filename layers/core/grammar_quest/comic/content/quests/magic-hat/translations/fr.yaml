# Model-written translation.
title: Le mauvais chapeau
summary: Marco le magicien n'a besoin que d'un lapin. Son chapeau a d'autres idées.
prompts:
  - « Et maintenant, un lapin ! » dit Marco. Mais qu'a-t-il dans la main ?
  - « Et maintenant, un LAPIN ! » Quel est cet animal, et où est-il ?
  - « Non ! Il a de longues oreilles ! » dit Marco. Quel animal arrive, et que mange-t-il ?
  - « Non ! Il est gris, avec de GRANDES oreilles ! » Aïe. Qu'y a-t-il sur la table maintenant ?
  - Alors, où est la lapine ? Ici ! Qu'est-elle en train de faire ?
  - La lapine aussi fait de la magie. « Et maintenant, un magicien ! » Où est Marco ?
ending: La lapine est célèbre, et Marco travaille pour elle. Il gagne une carotte par spectacle. L'éléphant est toujours sur la table.
