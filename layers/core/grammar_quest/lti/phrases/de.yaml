pupil: Schüler/in
teacher: Lehrkraft
class: Klasse
