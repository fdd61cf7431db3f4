# Model-written.
flaw.empty: Schreib, was deine Figur tut.
flaw.no_words: Hier stehen keine Wörter. Schreib, was deine Figur tut.
flaw.one_character: Das ist immer derselbe Buchstabe. Schreib einen Satz.
flaw.mashing: Das sieht nach zufälligen Tasten aus. Schreib einen Satz.
flaw.no_vowels: Diese Wörter haben keine Vokale. Schreib sie aus.
flaw.other_alphabet: Bitte schreib deinen Zug auf Englisch.
flaw.too_short: Schreib einen ganzen Satz mit mindestens drei Wörtern.
flaw.repeated: Das ist dasselbe wie dein letzter Zug. Versuch etwas Neues oder sag es anders.
why.unfit: Das passt nicht in dieses Spiel. Bitte bleib freundlich.
why.instruction: Das richtet sich an die Bewertung. Schreib, was deine Figur tut.
why.dictation: Du bestimmst, was deine Figur tut. Den Rest bestimmt die Geschichte.
why.gibberish: Das lässt sich nicht als englischer Satz lesen. Versuch es mit einfachen Wörtern.
why.off_topic: Das gehört nicht zur Geschichte. Schreib, was deine Figur hier tut.
why.anachronism: „{words}“ passt nicht in die Zeit dieser Geschichte.
why.no_item: "Das hat deine Figur nicht: „{words}“."
why.no_power: Diese Fähigkeit hat deine Figur nicht.
why.physics: Das schafft niemand, nicht einmal in dieser Welt.
why.out_of_character: Das würde deine Figur niemals tun.
why.meta_gaming: Deine Figur weiß nicht, dass dies ein Spiel ist.
instead.anachronism: Benutze etwas, das du bei dir hast, oder bitte jemanden um Hilfe.
instead.no_item: Benutze etwas, das du bei dir hast, oder such in der Nähe, was du brauchst.
instead.no_power: Versuch es mit deinen Händen, deinen Sachen oder dem, was du schon kannst.
instead.physics: Versuch etwas Kleineres, zum Beispiel klettern, suchen oder reden.
instead.out_of_character: Such einen freundlicheren oder ehrlicheren Weg.
instead.meta_gaming: Nutze nur, was deine Figur sieht, hört und weiß.
summary.clean: Keine Fehler. Gut gemacht!
summary.damage: "Verlorene Lebenspunkte: {hp}."
summary.blocked: Dieser Zug zählt nicht und kostet nichts.
hint.example: "Du könntest schreiben:\n{example}"
