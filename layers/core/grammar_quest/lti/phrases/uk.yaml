pupil: Учень
teacher: Учитель
class: Клас
