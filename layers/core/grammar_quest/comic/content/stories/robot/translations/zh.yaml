# Model-written translation.
title: 新机器人
summary: 一个男人厌倦了做家务。
prompts:
  - 故事是怎么开始的？请用过去时写。
  - 接下来发生了什么？
  - 故事是怎么结束的？
ending: 机器人说，他是它用过的最好的人类。
