# Model-written translation.
title: 礼物
summary: 那天是猫的生日，礼物必须是最好的。
prompts:
  - 故事是怎么开始的？请用过去时写。
  - 接下来发生了什么？
  - 故事是怎么结束的？
ending: 沙发花了三百英镑。纸箱是免费的。
