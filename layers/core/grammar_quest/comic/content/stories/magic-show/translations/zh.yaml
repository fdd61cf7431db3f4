# Model-written translation.
title: 魔术表演
summary: 这个魔术，魔术师已经变过一千次了。
prompts:
  - 故事是怎么开始的？请用过去时写。
  - 接下来发生了什么？
  - 故事是怎么结束的？
ending: 兔子那天请了假，派了个朋友来。
