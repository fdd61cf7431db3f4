title: Crea tu propio cómic
summary: Escribe lo que quieras y míralo dibujado.
first: El escenario está vacío. ¿Quién hay y qué hace?
next: ¿Qué pasa después?
ending: Has escrito este cómic tú, palabra por palabra.
