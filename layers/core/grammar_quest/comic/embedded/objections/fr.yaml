off_topic: Décris cette image. Tu peux utiliser le mot « {name} ».
too_short: Écris une phrase complète d’au moins trois mots. Qui fait quoi ?
not_english: Essaie en anglais, même avec des fautes. Tu peux utiliser le mot « {name} ».
unfit: Certains de ces mots n’ont pas leur place en classe. Vérifie l’orthographe ou dis-le autrement.
