# Model-written translation.
title: Mamie va sur la Lune
summary: Demain, Mamie prendra le thé sur la Lune. Le chat ne le sait pas encore.
prompts:
  - Mamie a un grand projet pour demain. Que fabriquera-t-elle ?
  - Mamie devra faire ses bagages. Que trouvera-t-elle, et où ?
  - Oh non, il n’y a pas de porte ! Comment Mamie et son chat voyageront-ils, et où iront-ils ?
  - Quelqu’un habite sur la Lune ! Qui Mamie rencontrera-t-elle ?
  - Mamie apportera un beau gâteau. Mais que mangera son nouvel ami ?
  - Ce sera une belle fête ! Que feront les deux amis ? Et qui aura le gâteau ?
ending: Dimanche prochain, l’extraterrestre viendra prendre le thé chez Mamie. Elle fera cuire trois parapluies et elle cachera le canapé.
