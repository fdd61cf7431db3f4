own_title: "我自己的漫画"
practise: "接下来练习：{types}"
comma: "、"
flawless: "一个错误都没有！"
