pupil: 学生
teacher: 老师
class: 班级
