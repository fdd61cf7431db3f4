pupil: Pupil
teacher: Teacher
class: Class
