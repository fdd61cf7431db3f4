start: 用“{words}…”开头。
use: 请用“{words}”。
summary: 看每一幅图，写一个句子。
ending: 做得好！再玩一次，会有新的图。
