# Model-written translation.
title: La vie secrète de Bruno
summary: Anna travaille toute la journée et son chien reste à la maison. Alors pourquoi est-il plus fatigué qu’elle ?
prompts:
  - Anna rentre, et Bruno n’arrive pas à garder les yeux ouverts. Qu’a-t-il fait toute la journée ?
  - Il ne regarde même pas son dîner. Anna est sûre de savoir pourquoi. Que suppose-t-elle ? Utilise « must ».
  - La vétérinaire dit qu’il lui faut du repos, mais Anna n’est pas riche. De quoi rêve-t-elle ? Utilise « if ».
  - De l’or ! Anna ne voit qu’une explication. Que suppose-t-elle ? Utilise « must ».
  - Un soir, elle le suit. C’est une star, avec une admiratrice royale ! Que fait la reine depuis le début de la soirée ?
  - Anna a ses vacances, mais la star n’est pas heureuse. Que ferait Bruno s’il pouvait choisir ? Utilise « if ».
ending: Bruno engage donc un chat, deux heures le dimanche. Le chat semble très fatigué ces temps-ci. Il y a un violon sous son panier.
