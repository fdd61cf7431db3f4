# Model-written translation.
title: 在花园里
summary: 一个女孩想种点小东西当午饭。
prompts:
  - 故事是怎么开始的？请用过去时写。
  - 接下来发生了什么？
  - 故事是怎么结束的？
ending: 全家人喝胡萝卜汤一直喝到年底。
