# Model-written translation.
title: 雪人
summary: 下了一整夜的雪，学校停课了。
prompts:
  - 故事是怎么开始的？请用过去时写。
  - 接下来发生了什么？
  - 故事是怎么结束的？
ending: 雪人拿回了帽子。狐狸搬到更暖和的国家去了。
