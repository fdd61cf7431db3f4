a_or_an: Écris « {meant} » devant « {written} ». « An » se met devant un son de voyelle, et « a » devant les autres sons.
missing_article: Il manque un article. Mets « {meant} » devant « {written} ».
extra_article: Pas besoin d’article ici. Enlève « {written} ».
wrong_article: « The » désigne une chose connue, et « a » n’importe laquelle. Ici, il faut « {meant} ».
needs_present: Ici, il faut le présent. Écris « {meant} », pas « {written} ».
needs_past: Ici, il faut le passé. Écris « {meant} », pas « {written} ».
needs_future: Ce n’est pas encore arrivé. Écris « {meant} », pas « {written} ».
third_person: Quand une seule personne ou chose fait l’action, le verbe finit par -s. Écris « {meant} ».
agreement: Le verbe s’accorde avec son sujet. Écris « {meant} », pas « {written} ».
needs_plural: Il y en a plusieurs, alors écris « {meant} ».
needs_singular: C’est une seule chose, ou une chose qui ne se compte pas en anglais. Écris « {meant} ».
irregular_plural: Ce mot a un pluriel spécial. Écris « {meant} », pas « {written} ».
wrong_preposition: Ici, l’anglais emploie « {meant} », pas « {written} ».
missing_preposition: Il manque une préposition. Ajoute « {meant} ».
extra_preposition: Ici, l’anglais ne met pas de préposition. Enlève « {written} ».
swapped: Ces deux mots sont inversés. Écris « {meant} ».
misplaced: Ces mots sont dans le désordre. Écris « {meant} ».
base_form: Ici, le verbe reste à sa forme de base, sans terminaison. Écris « {meant} ».
ing_form: Ici, il faut la forme en -ing. Écris « {meant} ».
participle: Ici, il faut le participe passé, comme « done » ou « seen ». Écris « {meant} ».
finite_form: « {written} » ne peut pas être le verbe principal à lui seul. Écris « {meant} ».
irregular_verb: Ce verbe est irrégulier et ne prend pas -ed. Écris « {meant} ».
missing_helper: Le verbe a besoin d’un petit mot pour l’aider. Ajoute « {meant} ».
extra_helper: Ici, le verbe n’a pas besoin d’aide. Enlève « {written} ».
wrong_helper: Ici, la bonne forme du verbe est « {meant} », pas « {written} ».
wrong_pronoun: « {written} » n’est pas le bon pronom à cette place. Écris « {meant} ».
missing_pronoun: Il manque un pronom. Ajoute « {meant} ».
extra_pronoun: Tu as déjà dit qui ou quoi. Enlève « {written} ».
wrong_word: « {written} » ne convient pas ici. Le mot qu’il te faut est « {meant} ».
wrong_relative: Bonne famille, mauvais mot ! Ici, il faut « {meant} », pas « {written} ».
comparison: Regarde comment on compare avec ce mot. Écris « {meant} », pas « {written} ».
missing_word: Il manque un mot. Ajoute « {meant} ».
extra_word: Il y a un mot de trop. Enlève « {written} ».
misspelt: Vérifie l’orthographe. On écrit « {meant} ».
garbled: Ce mot est difficile à reconnaître. Voulais-tu dire « {meant} » ?
lookalike: « {written} » est un autre mot, qui s’écrit ou se dit presque pareil. Il faut « {meant} ».
spacing: Vérifie l’espace. Écris « {meant} ».
apostrophe: Vérifie l’apostrophe. Écris « {meant} ».
possessive: Pour dire à qui est une chose, on met une apostrophe. Écris « {meant} ».
missing_stop: Termine la phrase par un point.
question_mark: Une question se termine par un point d’interrogation.
missing_comma: Mets une virgule après « {written} » pour marquer la pause.
extra_comma: Ces mots vont ensemble, alors enlève la virgule.
first_capital: Une phrase commence par une majuscule.
name_capital: En anglais, « {meant} » prend toujours une majuscule.
extra_capital: « {meant} » n’est pas un nom propre et ne prend pas de majuscule ici.
missing_subject: Dis qui fait l’action. Ajoute un sujet, comme « {meant} ».
missing_verb: Une phrase a besoin d’un verbe. Ajoute « {meant} ».
half_a_sentence: Avec « {written} », ce n’est qu’une moitié de phrase. Termine ton idée, ou enlève ce mot.
comma_splice: Une virgule ne suffit pas pour relier deux phrases. Mets un point après « {written} ».
fused: Deux phrases sont collées. Mets un point après « {written} ».
alphabet: Une lettre vient d’un autre alphabet. Tape « {meant} » avec un clavier anglais.
missing_space: Mets une espace après « {written} ».
double_link: Un seul mot de liaison suffit pour relier deux propositions. Enlève « {written} ».
hint.article: L’article ne va pas à « {written} ». Faut-il « a », « the » ou rien ?
hint.tense: Vérifie le temps de « {written} ». Quand cela se passe-t-il ?
hint.agreement: Vérifie que le verbe s’accorde avec son sujet à « {written} ».
hint.number: Vérifie « {written} ». Y en a-t-il un seul ou plusieurs ?
hint.preposition: Vérifie la préposition à « {written} ». Elle peut être fausse, absente ou de trop.
hint.word_order: Vérifie l’ordre des mots autour de « {written} ».
hint.verb_form: "Vérifie le verbe à « {written} » : sa forme et son auxiliaire."
hint.pronoun: Vérifie le pronom à « {written} ». De qui ou de quoi parles-tu ?
hint.word_choice: Quelque chose ne va pas à « {written} ». Essaie un autre mot, ou dis-le autrement.
hint.spelling: Vérifie l’orthographe de « {written} ». Ce n’est peut-être pas le mot que tu veux.
hint.punctuation: Vérifie la ponctuation à « {written} ».
hint.capitalization: Vérifie les majuscules dans « {written} ».
hint.fragment: Il manque quelque chose à « {written} ». Une phrase a besoin d’un sujet et d’un verbe.
hint.run_on: Deux phrases sont peut-être collées à « {written} ». Où finit la première ?
