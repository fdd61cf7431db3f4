pupil: Alumno
teacher: Docente
class: Clase
