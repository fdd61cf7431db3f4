start: Commence par « {words}… ».
use: Utilise « {words} ».
summary: Regarde chaque image et écris une phrase.
ending: Bravo ! Rejoue pour voir de nouvelles images.
