past: Que s’est-il passé ?
present: Que montre l’image ?
future: Que va-t-il se passer ?
ending: Fin. Bien raconté !
