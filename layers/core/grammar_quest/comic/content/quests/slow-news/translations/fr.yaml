# Model-written translation.
title: Rien à signaler
summary: La journaliste a besoin d’un scoop, mais il ne se passe jamais rien dans ce village. Pas devant elle, en tout cas.
prompts:
  - La seule nouvelle du jour est un légume. Qu’est-on en train de lui faire ?
  - Quel village ennuyeux ! Elle ne se retourne pas. Qu’arrive-t-il au facteur ?
  - Toujours rien. La citrouille n’a pas bougé. Qu’arrive-t-il au tracteur ?
  - Elle ne peut interroger qu’un des deux hommes. Lequel choisit-elle ? Utilise « who ».
  - Enfin, elle entend un bruit et se retourne. Oh non ! Qu’arrive-t-il à son scoop ?
  - Le prix de la meilleure photo de presse va à quelqu’un d’autre. Qui est-ce ? Utilise « who » ou « that ».
ending: Son article paraît en page 19, sous le titre « Disparition d’une citrouille ». Elle part vivre en ville, là où il se passe des choses.
