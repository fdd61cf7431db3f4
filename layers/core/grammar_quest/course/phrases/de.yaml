today_title: Heute
today_summary: Ein paar Minuten für das, was du am meisten brauchst.
today_ending: Das war’s für heute. Gut gemacht!
placement_title: Finde dein Niveau
placement_summary: Ein paar Bilder zeigen, wo du anfangen solltest.
placement_ending: Jetzt wissen wir, wo du anfangen solltest.
