off_topic: Schreib über dieses Bild. Du kannst das Wort „{name}“ verwenden.
too_short: Schreib einen ganzen Satz mit mindestens drei Wörtern. Wer tut was?
not_english: Versuch es auf Englisch, auch mit Fehlern. Du kannst das Wort „{name}“ verwenden.
unfit: Einige dieser Wörter gehören nicht ins Klassenzimmer. Prüfe die Schreibweise oder sag es anders.
