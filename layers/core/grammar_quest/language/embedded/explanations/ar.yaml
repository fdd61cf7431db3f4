a_or_an: اكتب «{meant}» قبل «{written}». نضع «an» قبل صوت العلة، و«a» قبل أي صوت آخر.
missing_article: تنقص هنا أداة تعريف أو تنكير. ضع «{meant}» قبل «{written}».
extra_article: لا حاجة إلى أداة هنا. احذف «{written}».
wrong_article: تشير «the» إلى شيء نعرفه، و«a» إلى شيء غير محدد. تحتاج هنا إلى «{meant}».
needs_present: تحتاج هنا إلى زمن المضارع. اكتب «{meant}» وليس «{written}».
needs_past: تحتاج هنا إلى زمن الماضي. اكتب «{meant}» وليس «{written}».
needs_future: هذا لم يحدث بعد. اكتب «{meant}» وليس «{written}».
third_person: عندما يكون الفاعل مفردًا غائبًا، ينتهي الفعل بالحرف s. اكتب «{meant}».
agreement: يجب أن يطابق الفعل فاعله. اكتب «{meant}» وليس «{written}».
needs_plural: هنا أكثر من واحد، فاكتب «{meant}».
needs_singular: هذا شيء واحد، أو شيء لا يُعدّ في الإنجليزية. اكتب «{meant}».
irregular_plural: لهذه الكلمة جمع خاص. اكتب «{meant}» وليس «{written}».
wrong_preposition: تستخدم الإنجليزية هنا «{meant}» وليس «{written}».
missing_preposition: ينقص حرف جر. أضف «{meant}».
extra_preposition: لا تحتاج الإنجليزية إلى حرف جر هنا. احذف «{written}».
swapped: ترتيب هاتين الكلمتين معكوس. اكتب «{meant}».
misplaced: ترتيب هذه الكلمات غير صحيح. اكتب «{meant}».
base_form: يبقى الفعل هنا في صيغته الأساسية بلا إضافات. اكتب «{meant}».
ing_form: يحتاج الفعل هنا إلى صيغة ing. اكتب «{meant}».
participle: تحتاج هنا إلى التصريف الثالث، مثل «done» أو «seen». اكتب «{meant}».
finite_form: لا تصلح «{written}» وحدها فعلًا رئيسيًا. اكتب «{meant}».
irregular_verb: هذا فعل شاذ، فلا نضيف إليه ed. اكتب «{meant}».
missing_helper: يحتاج الفعل إلى كلمة مساعدة. أضف «{meant}».
extra_helper: لا يحتاج الفعل هنا إلى كلمة مساعدة. احذف «{written}».
wrong_helper: صيغة الفعل الصحيحة هنا هي «{meant}» وليست «{written}».
wrong_pronoun: الضمير «{written}» لا يناسب هذا الموضع من الجملة. اكتب «{meant}».
missing_pronoun: ينقص ضمير. أضف «{meant}».
extra_pronoun: لقد ذكرت المقصود من قبل. احذف «{written}».
wrong_word: الكلمة «{written}» لا تناسب هنا. الكلمة الصحيحة هي «{meant}».
wrong_relative: الأصل صحيح، لكن الكلمة غير مناسبة! تحتاج هنا إلى «{meant}» وليس «{written}».
comparison: انتبه إلى صيغة المقارنة لهذه الكلمة. اكتب «{meant}» وليس «{written}».
missing_word: تنقص كلمة. أضف «{meant}».
extra_word: هنا كلمة زائدة. احذف «{written}».
misspelt: راجع الإملاء. الصواب «{meant}».
garbled: يصعب التعرف على هذه الكلمة. هل تقصد «{meant}»؟
lookalike: الكلمة «{written}» كلمة أخرى تشبهها في الكتابة أو النطق. تحتاج إلى «{meant}».
spacing: انتبه إلى المسافة. اكتب «{meant}».
apostrophe: انتبه إلى الفاصلة العليا. اكتب «{meant}».
possessive: لتبيّن صاحب الشيء، استخدم الفاصلة العليا. اكتب «{meant}».
missing_stop: ضع نقطة في نهاية الجملة.
question_mark: ينتهي السؤال بعلامة استفهام.
missing_comma: ضع فاصلة بعد «{written}» لتبيّن الوقفة.
extra_comma: هذه الكلمات مترابطة، فاحذف الفاصلة.
first_capital: تبدأ الجملة بحرف كبير.
name_capital: تُكتب «{meant}» دائمًا بحرف كبير.
extra_capital: الكلمة «{meant}» ليست اسم علم، فلا تحتاج هنا إلى حرف كبير.
missing_subject: اذكر من يقوم بالفعل. أضف فاعلًا، مثل «{meant}».
missing_verb: تحتاج الجملة الإنجليزية إلى فعل. أضف «{meant}».
half_a_sentence: مع «{written}» تصبح هذه نصف جملة. أكمل الفكرة أو احذف هذه الكلمة.
comma_splice: لا تكفي الفاصلة لربط جملتين. ضع نقطة بعد «{written}».
fused: التصقت جملتان. ضع نقطة بعد «{written}».
alphabet: هنا حرف من أبجدية أخرى. اكتب «{meant}» بلوحة مفاتيح إنجليزية.
missing_space: ضع مسافة بعد «{written}».
double_link: تكفي أداة ربط واحدة لوصل جملتين. احذف «{written}».
hint.article: هناك خطأ في الأداة عند «{written}». هل تحتاج إلى «a» أم «the» أم لا شيء؟
hint.tense: راجع زمن «{written}». متى يحدث هذا؟
hint.agreement: تأكد من مطابقة الفعل لفاعله عند «{written}».
hint.number: راجع «{written}». هل هو شيء واحد أم أكثر؟
hint.preposition: راجع حرف الجر عند «{written}». قد يكون خاطئًا أو ناقصًا أو زائدًا.
hint.word_order: راجع ترتيب الكلمات حول «{written}».
hint.verb_form: "راجع الفعل عند «{written}»: صيغته والفعل المساعد معه."
hint.pronoun: راجع الضمير عند «{written}». من تقصد أو ماذا تقصد؟
hint.word_choice: هناك شيء غير مناسب عند «{written}». جرّب كلمة أخرى أو قلها بطريقة أخرى.
hint.spelling: راجع إملاء «{written}». ربما ليست الكلمة التي تقصدها.
hint.punctuation: راجع علامات الترقيم عند «{written}».
hint.capitalization: راجع الحروف الكبيرة في «{written}».
hint.fragment: هناك شيء ناقص عند «{written}». الجملة تحتاج إلى فاعل وفعل.
hint.run_on: ربما التصقت جملتان عند «{written}». أين تنتهي الأولى؟
