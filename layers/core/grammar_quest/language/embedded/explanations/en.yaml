a_or_an: Write “{meant}” before “{written}”. “An” goes before a vowel sound, and “a” before any other sound.
missing_article: An article is missing here. Put “{meant}” before “{written}”.
extra_article: No article is needed here. Leave out “{written}”.
wrong_article: “The” points to a thing we know, and “a” to any one of them. Here you need “{meant}”.
needs_present: This needs the present tense. Write “{meant}”, not “{written}”.
needs_past: This needs the past tense. Write “{meant}”, not “{written}”.
needs_future: This has not happened yet. Write “{meant}”, not “{written}”.
third_person: When one person or thing does something, the verb ends in -s. Write “{meant}”.
agreement: The verb must match who is doing it. Write “{meant}”, not “{written}”.
needs_plural: There is more than one here, so write “{meant}”.
needs_singular: This is just one thing, or something we don’t count. Write “{meant}”.
irregular_plural: This word has a special plural. Write “{meant}”, not “{written}”.
wrong_preposition: English uses “{meant}” here, not “{written}”.
missing_preposition: A little linking word is missing. Add “{meant}”.
extra_preposition: English needs no linking word here. Leave out “{written}”.
swapped: These two words go the other way round. Write “{meant}”.
misplaced: These words are in the wrong order. Write “{meant}”.
base_form: Here the verb stays in its plain form, with no ending. Write “{meant}”.
ing_form: Here the verb needs its -ing form. Write “{meant}”.
participle: Here the verb needs its third form, like “done” or “seen”. Write “{meant}”.
finite_form: “{written}” can’t be the main verb on its own. Write “{meant}”.
irregular_verb: This verb is irregular, so it doesn’t take -ed. Write “{meant}”.
missing_helper: The verb needs a helping word. Add “{meant}”.
extra_helper: The verb needs no helping word here. Leave out “{written}”.
wrong_helper: Here the verb form you need is “{meant}”, not “{written}”.
wrong_pronoun: “{written}” is the wrong pronoun for this place in the sentence. Write “{meant}”.
missing_pronoun: A pronoun is missing. Add “{meant}”.
extra_pronoun: You have already said who or what. Leave out “{written}”.
wrong_word: “{written}” doesn’t fit here. The word you need is “{meant}”.
wrong_relative: Right family, wrong word! Here you need “{meant}”, not “{written}”.
comparison: Check how this word is used to compare. Write “{meant}”, not “{written}”.
missing_word: A word is missing. Add “{meant}”.
extra_word: There is one word too many. Leave out “{written}”.
misspelt: Check the spelling. It is “{meant}”.
garbled: This word is hard to recognize. Did you mean “{meant}”?
lookalike: “{written}” is a different word that looks or sounds alike. You need “{meant}”.
spacing: Check the space. Write “{meant}”.
apostrophe: Check the apostrophe. Write “{meant}”.
possessive: To show who something belongs to, use an apostrophe. Write “{meant}”.
missing_stop: End the sentence with a full stop.
question_mark: A question ends with a question mark.
missing_comma: Put a comma after “{written}” to show the pause.
extra_comma: These words belong together, so leave out the comma.
first_capital: A sentence starts with a capital letter.
name_capital: “{meant}” is always written with a capital letter.
extra_capital: “{meant}” is not a name, so it needs no capital letter here.
missing_subject: Say who or what does it. Add a subject, such as “{meant}”.
missing_verb: A sentence needs a verb. Add “{meant}”.
half_a_sentence: With “{written}”, this is only half a sentence. Finish the thought, or leave that word out.
comma_splice: A comma is too weak to join two sentences. Put a full stop after “{written}”.
fused: Two sentences have run together. Put a full stop after “{written}”.
alphabet: One letter here is from another alphabet. Type “{meant}” with an English keyboard.
missing_space: Put a space after “{written}”.
double_link: One linking word is enough to join two clauses. Leave out “{written}”.
hint.article: Something is not right with the article at “{written}”. Does it need “a”, “the” or nothing?
hint.tense: Check the tense of “{written}”. When does it happen?
hint.agreement: Check that the verb matches who is doing it, at “{written}”.
hint.number: Check “{written}”. Is it one thing, or more than one?
hint.preposition: Check the preposition at “{written}”. One may be wrong, missing or not needed.
hint.word_order: Check the order of the words around “{written}”.
hint.verb_form: "Check the verb at “{written}”: its form, and its helping word."
hint.pronoun: Check the pronoun at “{written}”. Who or what do you mean?
hint.word_choice: Something doesn’t fit at “{written}”. Try another word, or say it another way.
hint.spelling: Check the spelling of “{written}”. It may not be the word you mean.
hint.punctuation: Check the punctuation at “{written}”.
hint.capitalization: Check the capital letters in “{written}”.
hint.fragment: Something is missing at “{written}”. A sentence needs a subject and a verb.
hint.run_on: Two sentences may have run together at “{written}”. Where does the first one end?
