# Model-written translation.
title: Il ne se passe jamais rien
summary: C'est la première nuit de Sam au musée. « Il ne se passe jamais rien ici », dit la patronne.
prompts:
  - Sam est le nouveau gardien, et le travail est facile. Qu'est-il en train de faire ?
  - La patronne téléphone. « Tout va bien ? » « Oui ! » dit Sam. Mais que se passe-t-il ?
  - « C'est quoi, ce bruit ? » demande la patronne. « Juste la radio ! » dit Sam. Que se passe-t-il vraiment ?
  - « Et CE bruit ? » « Juste le vent ! » Qui fait ce bruit, et que fait-il ?
  - Oh non, la patronne est là ! Regarde son visage. Comment est-elle ?
  - Mais attends ! Que fait la patronne maintenant ?
ending: « Je suis fâchée parce qu'ils commencent toujours sans moi, dit la patronne. Tu sais jouer de la batterie, Sam ? Notre batteur a 3 000 ans, et il est un peu lent. »
