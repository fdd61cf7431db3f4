# Model-written translation.
title: 去钓鱼
summary: 爷爷答应把晚饭带回家。
prompts:
  - 故事是怎么开始的？请用过去时写。
  - 接下来发生了什么？
  - 故事是怎么结束的？
ending: 现在由猫来钓鱼，爷爷负责提桶。
