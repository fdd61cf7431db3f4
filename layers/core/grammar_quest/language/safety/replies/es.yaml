self_harm: >-
  Eso suena difícil. Tú importas, y no has hecho nada malo. Si se trata de ti o de alguien que conoces, habla hoy
  con una persona adulta de confianza. Si alguien está en peligro ahora, llama al número de emergencias.
