a_or_an: Schreib „{meant}“ vor „{written}“. „An“ steht vor einem Vokallaut, „a“ vor allen anderen Lauten.
missing_article: Hier fehlt ein Artikel. Setze „{meant}“ vor „{written}“.
extra_article: Hier steht kein Artikel. Lass „{written}“ weg.
wrong_article: „The“ meint etwas Bekanntes, „a“ irgendeines. Hier brauchst du „{meant}“.
needs_present: Hier brauchst du die Gegenwart. Schreib „{meant}“, nicht „{written}“.
needs_past: Hier brauchst du die Vergangenheit. Schreib „{meant}“, nicht „{written}“.
needs_future: Das ist noch nicht passiert. Schreib „{meant}“, nicht „{written}“.
third_person: Wenn eine einzelne Person oder Sache etwas tut, endet das Verb auf -s. Schreib „{meant}“.
agreement: Das Verb muss zum Subjekt passen. Schreib „{meant}“, nicht „{written}“.
needs_plural: Hier sind es mehrere, also schreib „{meant}“.
needs_singular: Das ist nur eine Sache oder etwas, das man im Englischen nicht zählt. Schreib „{meant}“.
irregular_plural: Dieses Wort hat eine besondere Mehrzahl. Schreib „{meant}“, nicht „{written}“.
wrong_preposition: Im Englischen steht hier „{meant}“, nicht „{written}“.
missing_preposition: Hier fehlt eine Präposition. Ergänze „{meant}“.
extra_preposition: Im Englischen steht hier keine Präposition. Lass „{written}“ weg.
swapped: Diese beiden Wörter sind vertauscht. Schreib „{meant}“.
misplaced: Diese Wörter stehen in der falschen Reihenfolge. Schreib „{meant}“.
base_form: Hier bleibt das Verb in der Grundform, ohne Endung. Schreib „{meant}“.
ing_form: Hier braucht das Verb die ing-Form. Schreib „{meant}“.
participle: Hier braucht das Verb die dritte Form, wie „done“ oder „seen“. Schreib „{meant}“.
finite_form: „{written}“ kann nicht allein das Hauptverb sein. Schreib „{meant}“.
irregular_verb: Dieses Verb ist unregelmäßig und bekommt kein -ed. Schreib „{meant}“.
missing_helper: Das Verb braucht ein Hilfswort. Ergänze „{meant}“.
extra_helper: Das Verb braucht hier kein Hilfswort. Lass „{written}“ weg.
wrong_helper: Die richtige Verbform ist hier „{meant}“, nicht „{written}“.
wrong_pronoun: „{written}“ ist an dieser Stelle das falsche Pronomen. Schreib „{meant}“.
missing_pronoun: Hier fehlt ein Pronomen. Ergänze „{meant}“.
extra_pronoun: Du hast schon gesagt, wer oder was gemeint ist. Lass „{written}“ weg.
wrong_word: „{written}“ passt hier nicht. Das richtige Wort ist „{meant}“.
wrong_relative: Richtige Wortfamilie, falsches Wort! Hier brauchst du „{meant}“, nicht „{written}“.
comparison: Achte darauf, wie man dieses Wort steigert. Schreib „{meant}“, nicht „{written}“.
missing_word: Hier fehlt ein Wort. Ergänze „{meant}“.
extra_word: Hier ist ein Wort zu viel. Lass „{written}“ weg.
misspelt: Prüfe die Schreibweise. Es heißt „{meant}“.
garbled: Dieses Wort ist schwer zu erkennen. Meinst du „{meant}“?
lookalike: „{written}“ ist ein anderes Wort, das ähnlich aussieht oder klingt. Du brauchst „{meant}“.
spacing: Achte auf das Leerzeichen. Schreib „{meant}“.
apostrophe: Achte auf den Apostroph. Schreib „{meant}“.
possessive: Wem etwas gehört, zeigt im Englischen ein Apostroph. Schreib „{meant}“.
missing_stop: Beende den Satz mit einem Punkt.
question_mark: Eine Frage endet mit einem Fragezeichen.
missing_comma: Setze nach „{written}“ ein Komma, um die Pause zu zeigen.
extra_comma: Diese Wörter gehören zusammen, also lass das Komma weg.
first_capital: Ein Satz beginnt mit einem Großbuchstaben.
name_capital: „{meant}“ schreibt man im Englischen immer groß.
extra_capital: „{meant}“ ist kein Name und wird hier kleingeschrieben.
missing_subject: Sag, wer oder was es tut. Ergänze ein Subjekt, zum Beispiel „{meant}“.
missing_verb: Ein Satz braucht ein Verb. Ergänze „{meant}“.
half_a_sentence: Mit „{written}“ ist das nur ein halber Satz. Führe den Gedanken zu Ende oder lass das Wort weg.
comma_splice: Ein Komma reicht im Englischen nicht, um zwei Sätze zu verbinden. Setze nach „{written}“ einen Punkt.
fused: Hier laufen zwei Sätze ineinander. Setze nach „{written}“ einen Punkt.
alphabet: Ein Buchstabe stammt aus einem anderen Alphabet. Tippe „{meant}“ mit einer englischen Tastatur.
missing_space: Setze nach „{written}“ ein Leerzeichen.
double_link: Ein Bindewort genügt, um zwei Teilsätze zu verbinden. Lass „{written}“ weg.
hint.article: Bei „{written}“ stimmt etwas mit dem Artikel nicht. Brauchst du „a“, „the“ oder keinen?
hint.tense: Prüfe die Zeitform von „{written}“. Wann passiert es?
hint.agreement: Prüfe bei „{written}“, ob das Verb zum Subjekt passt.
hint.number: Prüfe „{written}“. Ist es eins oder sind es mehrere?
hint.preposition: Prüfe die Präposition bei „{written}“. Sie kann falsch sein, fehlen oder zu viel sein.
hint.word_order: Prüfe die Wortstellung rund um „{written}“.
hint.verb_form: "Prüfe das Verb bei „{written}“: seine Form und sein Hilfsverb."
hint.pronoun: Prüfe das Pronomen bei „{written}“. Wen oder was meinst du?
hint.word_choice: Bei „{written}“ passt etwas nicht. Versuch ein anderes Wort oder sag es anders.
hint.spelling: Prüfe die Schreibweise von „{written}“. Vielleicht meinst du ein anderes Wort.
hint.punctuation: Prüfe die Zeichensetzung bei „{written}“.
hint.capitalization: Prüfe die Großschreibung in „{written}“.
hint.fragment: Bei „{written}“ fehlt etwas. Ein Satz braucht ein Subjekt und ein Verb.
hint.run_on: Bei „{written}“ laufen vielleicht zwei Sätze ineinander. Wo endet der erste?
