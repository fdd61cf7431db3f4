# Model-written translation.
title: Le roi qui ne faisait rien
summary: Pourquoi faire soi-même ce qu’on peut faire faire ? Le roi va bientôt le savoir.
prompts:
  - Le roi ne fait jamais rien lui-même. Que fait-il faire ce matin ?
  - L’art est bien trop fatigant, mais il veut un chef-d’œuvre. Comment l’obtient-il ? Utilise « have » ou « get ».
  - C’est son anniversaire, mais mâcher est un tel effort. Que fait-il faire ?
  - À minuit, son ventre gargouille. Que regrette-t-il ? Utilise « wish ».
  - Il n’a rien appris. Sa nouvelle couronne est lourde, mais il faut bien que quelqu’un la porte. Que fait-il ? Utilise « have » ou « get ».
  - Selon la loi, celui qui porte la nouvelle couronne est roi. Que souhaite l’ancien roi à présent ?
ending: L’ancien roi voudrait faire écrire une plainte, mais il n’y a personne pour l’écrire. Le nouveau roi est très populaire. Il mange son gâteau lui-même.
