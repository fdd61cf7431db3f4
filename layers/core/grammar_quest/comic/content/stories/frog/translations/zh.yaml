# Model-written translation.
title: 公主与青蛙
summary: 她读过那个童话，知道该怎么做。
prompts:
  - 故事是怎么开始的？请用过去时写。
  - 接下来发生了什么？
  - 故事是怎么结束的？
ending: 从此他们幸福地生活在一起，再也不用花钱吃饭了。
