# Model-written translation.
title: 救援
summary: 花园里有人需要帮助。
prompts:
  - 故事是怎么开始的？请用过去时写。
  - 接下来发生了什么？
  - 故事是怎么结束的？
ending: 消防员六点才到。猫在沙发上看热闹。
