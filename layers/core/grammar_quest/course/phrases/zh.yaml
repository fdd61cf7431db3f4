today_title: 今天
today_summary: 花几分钟练习你最需要的内容。
today_ending: 今天就到这里。做得好！
placement_title: 测测你的水平
placement_summary: 几幅图就能看出你该从哪里开始。
placement_ending: 现在我们知道你该从哪里开始了。
