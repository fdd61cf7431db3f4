title: Crée ta propre BD
summary: Écris ce que tu veux et regarde le dessin.
first: La scène est vide. Qui est là, et que se passe-t-il ?
next: Que se passe-t-il ensuite ?
ending: Tu as écrit cette BD toi-même, mot à mot.
