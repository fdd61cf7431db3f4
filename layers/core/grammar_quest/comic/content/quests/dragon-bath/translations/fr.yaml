# Model-written translation.
title: Jour de bain
summary: Le roi a une mission pour son chevalier le plus courageux. Celui-ci est en vacances, alors c'est Tim qui y va.
prompts:
  - « Dragon sent très mauvais ! dit le roi. Fais quelque chose ! » Que doit faire Tim ?
  - La grotte est loin, mais Tim a un plan. Comment va-t-il s'y rendre ?
  - Chut ! Tim est inquiet. Que se passera-t-il s'il réveille le dragon ?
  - Le dragon est réveillé, et il déteste l'eau. Tim fait une promesse. Que lui donnera-t-il ?
  - Ça marche ! Le dragon est propre, mais regarde Tim. Que doit-il faire maintenant ?
  - Oh non ! Le dragon a trois amis tout sales. Que va faire le pauvre Tim ?
ending: Quarante dragons plus tard, Tim rentre. « Où étais-tu ? » demande le roi, un petit chien puant dans les bras. « Dragon attend toujours son bain. »
