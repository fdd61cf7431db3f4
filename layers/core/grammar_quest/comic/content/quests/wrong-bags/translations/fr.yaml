# Model-written translation.
title: Les mauvaises valises
summary: Quatre personnes, quatre valises noires et une sorcière qui ne peut plus rentrer en volant.
prompts:
  - La sorcière ouvre sa valise, mais son balai n'y est pas. Qu'est-ce qu'elle a ?
  - Ce joueur aussi a la mauvaise valise. A-t-il le balai ? Non ! Qu'est-ce qu'il a ?
  - Quelqu'un ne peut pas dormir sans ce jouet. À qui est l'ours en peluche ?
  - Le roi a-t-il le balai ? Non ! Qu'est-ce qu'il a ?
  - C'est le seau de l'agent d'entretien. Regarde, le voilà ! À qui est ce balai ?
  - Très en colère, la sorcière tape dans le ballon. Un mois plus tard, qu'est-ce qu'elle a ?
ending: 'Plus personne ne veut son ancienne valise. La sorcière est une star du foot, le château est propre et le footballeur dort très bien. Seuls les pilotes se plaignent : il y a un agent d''entretien à leur fenêtre.'
