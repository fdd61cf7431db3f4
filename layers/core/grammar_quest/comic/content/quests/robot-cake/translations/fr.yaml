# Model-written translation.
title: Le gâteau parfait
summary: Bolt le robot n'a jamais rien mangé. Cuisiner, ça ne doit pas être bien difficile.
prompts:
  - C'est l'anniversaire de la scientifique, et Bolt a une idée. Que veut-il faire ?
  - Il n'a pas d'œufs, mais ces objets sont ronds aussi. Qu'a-t-il, et en quelle quantité ? N'utilise pas de nombre.
  - Il lui faut de la farine (« flour »), mais il est nul en orthographe. Qu'a-t-il, et en quelle quantité ? N'utilise pas de nombre.
  - 'La recette dit : « Ajoutez quelque chose de moelleux. » Que tient-il ? Donne sa taille et sa couleur.'
  - C'est prêt ! Qu'a fait Bolt ? Donne sa taille et sa couleur.
  - Joyeux anniversaire ! La scientifique en veut une part, mais le gâteau est très dur. Qu'a-t-elle cassé ?
  - Personne ne peut manger le gâteau, mais la scientifique l'adore. Qu'aime-t-elle faire dessus ?
ending: Bolt a gagné un grand prix scientifique, et on a construit trois ponts avec son gâteau. Cela le rend très triste. Demain, il veut essayer la soupe.
