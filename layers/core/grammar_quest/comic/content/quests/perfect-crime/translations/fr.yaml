# Model-written translation.
title: Le crime parfait
summary: Le voleur l’avait préparé pendant dix ans. Il repense maintenant à tout ce qui a mal tourné.
prompts:
  - Le plan commençait par le bus de huit heures. Comment cela aurait-il pu se passer autrement ? Utilise « if ».
  - Il avait amené un ami, et le gardien s’est réveillé. Comment cela aurait-il pu se passer autrement ?
  - Il avait aussi apporté un goûter. Comment cela aurait-il pu se passer autrement ?
  - Il a attrapé quelque chose dans le noir et s’est enfui. Il vient de voir ce que c’est. Que regrette-t-il ?
  - La police a eu son adresse en cinq minutes. Comment cela aurait-il pu se passer autrement ?
  - Devine qui a touché la récompense ! Le voleur pense aux animaux de compagnie. Que regrette-t-il ?
ending: 'La carte postale dit : « Dommage que tu ne sois pas là. P.-S. À ton avis, qui a éteint ton réveil ? » Le perroquet préparait son coup depuis onze ans.'
