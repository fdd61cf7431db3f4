# Model-written translation.
title: La abuela va a la Luna
summary: Mañana la abuela tomará el té en la Luna. El gato aún no lo sabe.
prompts:
  - La abuela tiene un gran plan para mañana. ¿Qué construirá?
  - La abuela tendrá que hacer el equipaje. ¿Qué encontrará, y dónde?
  - ¡Oh, no, no hay puerta! ¿Cómo viajarán la abuela y su gato, y adónde irán?
  - ¡Alguien vive en la Luna! ¿A quién conocerá la abuela?
  - La abuela llevará un pastel delicioso. Pero ¿qué se comerá su nuevo amigo?
  - ¡Será una gran fiesta! ¿Qué harán los dos amigos? ¿Y quién se quedará con el pastel?
ending: El próximo domingo el extraterrestre irá a tomar el té a casa de la abuela. Ella horneará tres paraguas y esconderá el sofá.
