# Model-written translation.
title: Un dimanche tranquille
summary: Papi veut une journée tranquille. Tout commence par un manchot.
prompts:
  - Papi veut déjeuner tranquillement. Mais qu'y a-t-il sur sa table ?
  - Maintenant, il veut s'asseoir. Combien y a-t-il de visiteurs, et où ?
  - Il veut prendre un bain tranquille. Oh non ! Combien y a-t-il de visiteurs maintenant, et où ?
  - Il veut lire. Enfin, il ne voit plus de visiteurs ! Mais où sont-ils ?
  - « Tout le monde dehors ! » Papi ouvre la porte. Qu'y a-t-il dans le jardin ?
  - Papi part très, très loin, au pôle Sud. Où est-il assis ?
ending: Le pôle Sud est très, très calme, et il n'y a pas un seul manchot. Ils sont tous chez Papi.
