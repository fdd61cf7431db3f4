# Model-written translation.
title: 行李箱
summary: 机场里有两位匆忙的旅客。
prompts:
  - 故事是怎么开始的？请用过去时写。
  - 接下来发生了什么？
  - 故事是怎么结束的？
ending: 那是全年最精彩的会议。远方，一个小丑正在给孩子们看销售数据。
