# Model-written translation.
title: Juste un poisson
summary: Finn était le meilleur pêcheur du lac, à l'en croire. Il ne lui fallait qu'un poisson pour le dîner.
prompts:
  - Dimanche dernier, Finn a promis un poisson à sa famille. À quelle heure a-t-il commencé à pêcher ?
  - Au bout de cinq heures, il a senti quelque chose de lourd ! Qu'a-t-il attrapé ?
  - Après le déjeuner, un ours est arrivé. Que faisait Finn à ce moment-là ?
  - Deux minutes plus tard, Finn s'est réveillé. Comment se sentait-il, et pourquoi ? Fais une seule phrase.
  - Il s'est mis à pleuvoir, et Finn a abandonné. À quelle heure est-il allé au marché ?
  - « Un poisson, s'il vous plaît », a dit Finn. Puis il a levé les yeux. Que faisait l'ours à cet endroit ?
ending: Finn n'avait pas d'argent, alors il a payé avec le parapluie. Au dîner, il a raconté ses cinq heures de combat contre ce poisson. « C'est bizarre, a dit sa fille. Il avait déjà son étiquette ? »
