# Model-written translation.
title: 动物园的一天
summary: 奶奶想拍一张特别好的照片。
prompts:
  - 故事是怎么开始的？请用过去时写。
  - 接下来发生了什么？
  - 故事是怎么结束的？
ending: 那是假期里最好的照片。猴子现在开始拍婚礼了。
