past: 发生了什么？
present: 图中画的是什么？
future: 将会发生什么？
ending: 故事结束。讲得真好！
