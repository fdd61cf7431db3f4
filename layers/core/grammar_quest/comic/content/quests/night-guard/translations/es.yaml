# Model-written translation.
title: Aquí nunca pasa nada
summary: Es la primera noche de Sam en el museo. «Aquí nunca pasa nada», dice la jefa.
prompts:
  - Sam es el nuevo vigilante, y el trabajo es fácil. ¿Qué está haciendo?
  - Llama la jefa. «¿Todo bien?» «¡Sí!», dice Sam. Pero ¿qué está pasando?
  - «¿Qué es ese ruido?», pregunta la jefa. «¡Solo la radio!», dice Sam. ¿Qué está pasando de verdad?
  - «¿Y ESE ruido?» «¡Solo el viento!» ¿Quién lo hace, y qué está haciendo?
  - ¡Oh, no, ha llegado la jefa! Mira su cara. ¿Cómo está?
  - ¡Un momento! ¿Qué está haciendo ahora la jefa?
ending: «Estoy enfadada porque siempre empiezan sin mí», dice la jefa. «¿Sabes tocar la batería, Sam? Nuestro batería tiene 3000 años y es un poco lento».
