# Model-written translation.
title: Encore en retard
summary: Max avait une nouvelle excuse chaque matin, et sa professeure n’en croyait pas un mot.
prompts:
  - Lundi, Max est arrivé en retard, le sac vide. Qu’a-t-il dit à sa professeure ?
  - Mardi, il est venu à pied, encore plus tard. Qu’a-t-il dit cette fois ?
  - « Assez d’histoires ! » Elle avait une corvée pour lui après le cours. Que lui a-t-elle dit ?
  - Mercredi, la professeure a dû courir jusqu’à l’école. Que s’était-il passé avant son départ ?
  - Elle est arrivée sans les sujets d’examen. Pourquoi la classe était-elle si contente ? Dis ce qui s’était passé.
  - Le directeur a voulu savoir pourquoi elle était en retard. Que lui a-t-elle dit ?
ending: « Assez d’histoires ! » a dit le directeur en lui tendant le balai. Max est resté pour l’aider. Dehors, l’ours regardait la nouvelle moto du directeur.
