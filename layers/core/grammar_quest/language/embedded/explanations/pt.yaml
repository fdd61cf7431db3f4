a_or_an: Escreva “{meant}” antes de “{written}”. “An” vem antes de som de vogal, e “a” antes de qualquer outro som.
missing_article: Falta um artigo aqui. Coloque “{meant}” antes de “{written}”.
extra_article: Aqui não é preciso artigo. Tire “{written}”.
wrong_article: “The” aponta para algo que já conhecemos, e “a” para um qualquer. Aqui você precisa de “{meant}”.
needs_present: Aqui é preciso usar o presente. Escreva “{meant}”, não “{written}”.
needs_past: Aqui é preciso usar o passado. Escreva “{meant}”, não “{written}”.
needs_future: Isso ainda não aconteceu. Escreva “{meant}”, não “{written}”.
third_person: Quando uma só pessoa ou coisa faz algo, o verbo termina em -s. Escreva “{meant}”.
agreement: O verbo deve concordar com quem faz a ação. Escreva “{meant}”, não “{written}”.
needs_plural: Aqui há mais de um, então escreva “{meant}”.
needs_singular: É uma coisa só, ou algo que não se conta em inglês. Escreva “{meant}”.
irregular_plural: Esta palavra tem um plural especial. Escreva “{meant}”, não “{written}”.
wrong_preposition: Em inglês, aqui se usa “{meant}”, não “{written}”.
missing_preposition: Falta uma preposição. Acrescente “{meant}”.
extra_preposition: Em inglês, aqui não vai preposição. Tire “{written}”.
swapped: Estas duas palavras estão trocadas. Escreva “{meant}”.
misplaced: Estas palavras estão fora de ordem. Escreva “{meant}”.
base_form: Aqui o verbo fica na forma básica, sem terminação. Escreva “{meant}”.
ing_form: Aqui o verbo precisa da forma com -ing. Escreva “{meant}”.
participle: Aqui é preciso o particípio, como “done” ou “seen”. Escreva “{meant}”.
finite_form: “{written}” não pode ser o verbo principal sozinho. Escreva “{meant}”.
irregular_verb: Este verbo é irregular e não leva -ed. Escreva “{meant}”.
missing_helper: O verbo precisa de uma palavra auxiliar. Acrescente “{meant}”.
extra_helper: Aqui o verbo não precisa de palavra auxiliar. Tire “{written}”.
wrong_helper: Aqui a forma verbal certa é “{meant}”, não “{written}”.
wrong_pronoun: “{written}” não é o pronome para este lugar da frase. Escreva “{meant}”.
missing_pronoun: Falta um pronome. Acrescente “{meant}”.
extra_pronoun: Você já disse quem ou o quê. Tire “{written}”.
wrong_word: “{written}” não cabe aqui. A palavra certa é “{meant}”.
wrong_relative: A família está certa, mas a palavra não! Aqui você precisa de “{meant}”, não “{written}”.
comparison: Veja como se compara com esta palavra. Escreva “{meant}”, não “{written}”.
missing_word: Falta uma palavra. Acrescente “{meant}”.
extra_word: Há uma palavra a mais. Tire “{written}”.
misspelt: Confira a ortografia. Escreve-se “{meant}”.
garbled: É difícil reconhecer esta palavra. Você quis dizer “{meant}”?
lookalike: “{written}” é outra palavra, com escrita ou som parecido. Você precisa de “{meant}”.
spacing: Confira o espaço. Escreva “{meant}”.
apostrophe: Confira o apóstrofo. Escreva “{meant}”.
possessive: Para dizer de quem é algo, use um apóstrofo. Escreva “{meant}”.
missing_stop: Termine a frase com um ponto final.
question_mark: Uma pergunta termina com ponto de interrogação.
missing_comma: Coloque uma vírgula depois de “{written}” para marcar a pausa.
extra_comma: Estas palavras ficam juntas, então tire a vírgula.
first_capital: Uma frase começa com letra maiúscula.
name_capital: Em inglês, “{meant}” sempre se escreve com maiúscula.
extra_capital: “{meant}” não é nome próprio, então aqui não leva maiúscula.
missing_subject: Em inglês é preciso dizer quem faz a ação. Acrescente um sujeito, como “{meant}”.
missing_verb: Uma frase precisa de um verbo. Acrescente “{meant}”.
half_a_sentence: Com “{written}”, isto é só meia frase. Termine a ideia ou tire essa palavra.
comma_splice: Uma vírgula não basta para unir duas frases. Coloque um ponto depois de “{written}”.
fused: Duas frases ficaram grudadas. Coloque um ponto depois de “{written}”.
alphabet: Há aqui uma letra de outro alfabeto. Digite “{meant}” com um teclado inglês.
missing_space: Coloque um espaço depois de “{written}”.
double_link: Basta um conector para unir duas orações. Tire “{written}”.
hint.article: Algo não está certo com o artigo em “{written}”. Precisa de “a”, “the” ou nada?
hint.tense: Confira o tempo verbal de “{written}”. Quando isso acontece?
hint.agreement: Veja se o verbo concorda com quem faz a ação em “{written}”.
hint.number: Confira “{written}”. É uma coisa só ou mais de uma?
hint.preposition: Confira a preposição em “{written}”. Ela pode estar errada, faltando ou sobrando.
hint.word_order: Confira a ordem das palavras perto de “{written}”.
hint.verb_form: "Confira o verbo em “{written}”: a forma e o auxiliar."
hint.pronoun: Confira o pronome em “{written}”. De quem ou do que você está falando?
hint.word_choice: Algo não se encaixa em “{written}”. Tente outra palavra ou diga de outro jeito.
hint.spelling: Confira a grafia de “{written}”. Talvez não seja a palavra que você quer.
hint.punctuation: Confira a pontuação em “{written}”.
hint.capitalization: Confira as maiúsculas em “{written}”.
hint.fragment: Falta algo em “{written}”. Uma frase precisa de sujeito e verbo.
hint.run_on: Duas frases podem ter se juntado em “{written}”. Onde termina a primeira?
