pupil: تلميذ
teacher: معلم
class: صف
