# Model-written translation.
sentence: «{name}» {happened}.
and: '{first} та {last}'
comma: ', '
article: розпливається в безликий силует
tense earlier: старіє на десятки років
tense later: мчить на десятки років у майбутнє
agreement: розколюється на дві незгодні половини
number more: множиться
number fewer: тане до шматочка
preposition: опиняється саме там, де кажуть твої слова
preposition askew: хилиться набік
word_order: переплутується
verb_form: кам'яніє
pronoun: набуває чужого вигляду
word_choice: перетворюється на сир
spelling: розтікається чорнилом
punctuation: протікає
capitalization smaller: зменшується
capitalization larger: роздувається, як кулька
fragment: втрачає шматок
run_on: розмазується на сусіда
dimmed: тьмяніє без згадки у твоєму реченні
deleted: зникає
fallen: падає на підлогу
clean: Твої слова тримають малюнок цілим.
drawn: Малюнок слухається твоїх слів.
carried: Попередні помилки йдуть за історією в цей кадр.
upheld: Учитель погоджується з тобою, і цю шкоду скасовано.
collapsed: Сцена руйнується! Перепиши цей кадр, щоб урятувати її.
