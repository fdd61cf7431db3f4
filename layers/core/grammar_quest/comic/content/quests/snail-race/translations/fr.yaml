# Model-written translation.
title: La grande course
summary: Sid l'escargot veut gagner la course. Le cheval n'arrête pas de rire.
prompts:
  - Sid l'escargot rêve de gagner. Compare-le au cheval.
  - Un cochon veut courir aussi. Compare le cheval à TOUS les autres coureurs.
  - À vos marques, prêts, partez ! Comment le cheval court-il ?
  - Il y a un obstacle. Par où le cheval saute-t-il ?
  - Le cochon est deuxième, mais il voit quelque chose de tentant. Où va-t-il ?
  - Aïe, la mare est pleine de boue. Compare maintenant le cochon au cheval.
  - Le cheval est presque au drapeau. Mais regarde qui est devant ! Comment Sid avance-t-il ?
  - Les trois animaux reçoivent un prix. Compare celui de Sid à tous les autres.
ending: « Comment as-tu fait ? s'écrie le cheval. Je ne t'ai pas vu passer ! » « Je suis parti tôt, dit Sid. C'est toujours la course de l'an dernier, non ? »
