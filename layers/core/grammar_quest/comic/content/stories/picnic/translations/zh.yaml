# Model-written translation.
title: 野餐
summary: 那天正适合在森林里吃午饭。
prompts:
  - 故事是怎么开始的？请用过去时写。
  - 接下来发生了什么？
  - 故事是怎么结束的？
ending: 熊为三明治的事深感抱歉。然后它吃掉了半个比萨。
