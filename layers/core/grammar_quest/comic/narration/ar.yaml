# Model-written translation.
sentence: '«{name}»: {happened}.'
and: '{first} و{last}'
comma: '، '
article: يتلاشى حتى يصير ظلًا بلا هوية
tense earlier: يشيخ عقودًا
tense later: ينطلق عقودًا نحو المستقبل
agreement: ينقسم إلى نصفين متعارضين
number more: يتكاثر
number fewer: يتضاءل إلى قطعة صغيرة
preposition: يذهب تمامًا إلى حيث تقول كلماتك
preposition askew: يميل جانبًا
word_order: تختلط أجزاؤه
verb_form: يتحول إلى حجر
pronoun: يبدأ يشبه شخصًا آخر
word_choice: يتحول إلى جبن
spelling: يذوب حبرًا سائلًا
punctuation: يتسرب لونه
capitalization smaller: ينكمش
capitalization larger: ينتفخ مثل البالون
fragment: يفقد قطعة
run_on: يمتزج بجاره
dimmed: يخفت لأن جملتك لم تذكره
deleted: يختفي
fallen: يسقط على الأرض
clean: كلماتك تُبقي الصورة ثابتة.
drawn: الصورة تتبع كلماتك.
carried: الأخطاء السابقة تلحق بالقصة إلى هذه اللوحة.
upheld: معلمك يوافقك الرأي، وقد أُلغي هذا الضرر.
collapsed: المشهد ينهار! أعد كتابة هذه اللوحة لإنقاذه.
