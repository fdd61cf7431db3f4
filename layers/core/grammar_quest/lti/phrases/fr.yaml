pupil: Élève
teacher: Prof
class: Classe
