# Model-written translation.
title: 夜里的声音
summary: 凌晨两点，楼下有动静。
prompts:
  - 故事是怎么开始的？请用过去时写。
  - 接下来发生了什么？
  - 故事是怎么结束的？
ending: 那晚他没睡成，不过学会了弹吉他。
