look_again: Quelque chose ne va pas ici. Vérifie l’orthographe ou essaie un autre mot.
