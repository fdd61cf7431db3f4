pupil: Aluno
teacher: Docente
class: Turma
