# Model-written translation.
sentence: “{name}”{happened}。
and: '{first}，还{last}'
comma: ，
article: 变成了模糊的剪影
tense earlier: 一下子老了几十岁
tense later: 冲到了几十年后的未来
agreement: 裂成了互相矛盾的两半
number more: 变出了好几个
number fewer: 只剩下一小片
preposition: 跑到了你的句子所说的地方
preposition askew: 歪向一边
word_order: 各个部分都乱了套
verb_form: 变成了石头
pronoun: 变得像别人了
word_choice: 变成了奶酪
spelling: 化成了流淌的墨水
punctuation: 漏出了颜色
capitalization smaller: 缩小了
capitalization larger: 像气球一样胀大了
fragment: 缺了一块
run_on: 和旁边的东西糊在了一起
dimmed: 因为没被提到而变暗了
deleted: 消失了
fallen: 掉到了地上
clean: 你的句子让画面稳稳当当。
drawn: 画面照着你的话画了出来。
carried: 之前的错误跟着故事来到了这一格。
upheld: 老师同意你的看法，这处损坏已经撤销。
collapsed: 场景崩塌了！重写这一格来挽救它吧。
