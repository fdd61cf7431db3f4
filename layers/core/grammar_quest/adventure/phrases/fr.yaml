# Model-written.
flaw.empty: Écris ce que fait ton personnage.
flaw.no_words: Il n’y a aucun mot ici. Écris ce que fait ton personnage.
flaw.one_character: C’est toujours la même lettre. Écris une phrase.
flaw.mashing: On dirait des touches tapées au hasard. Écris une phrase.
flaw.no_vowels: Ces mots n’ont pas de voyelles. Écris-les en entier.
flaw.other_alphabet: Écris ton tour en anglais, s’il te plaît.
flaw.too_short: Écris une phrase complète d’au moins trois mots.
flaw.repeated: C’est la même chose qu’au tour précédent. Essaie autre chose, ou dis-le autrement.
why.unfit: Cela ne convient pas à ce jeu. Merci de rester aimable.
why.instruction: Cela s’adresse au correcteur. Écris ce que fait ton personnage.
why.dictation: Tu décides de ce que fait ton personnage, et l’histoire décide du reste.
why.gibberish: Cela ne se lit pas comme une phrase anglaise. Réessaie avec des mots simples.
why.off_topic: Cela ne fait pas partie de l’histoire. Écris ce que ton personnage fait ici.
why.anachronism: « {words} » n’appartient pas à l’époque de cette histoire.
why.no_item: "Ton personnage n’a pas ceci : « {words} »."
why.no_power: Ton personnage n’a pas ce pouvoir.
why.physics: Personne ne pourrait faire cela, même dans ce monde.
why.out_of_character: Ton personnage ne ferait jamais cela.
why.meta_gaming: Ton personnage ne sait pas que c’est un jeu.
instead.anachronism: Utilise un objet que tu portes, ou demande de l’aide à quelqu’un.
instead.no_item: Utilise un objet que tu portes, ou cherche autour de toi ce qu’il te faut.
instead.no_power: Essaie avec tes mains, tes affaires ou ce que tu sais déjà.
instead.physics: "Essaie quelque chose de plus simple : grimper, chercher ou parler."
instead.out_of_character: Cherche un moyen plus gentil ou plus honnête.
instead.meta_gaming: Sers-toi seulement de ce que ton personnage peut voir, entendre et se rappeler.
summary.clean: Aucune faute. Bravo !
summary.damage: "Points de vie perdus : {hp}."
summary.blocked: Ce tour ne compte pas et ne coûte rien.
hint.example: "Tu pourrais écrire :\n{example}"
