# Model-written translation.
title: La pirate et le poulpe
summary: La pirate avait une carte et un plan. Malheureusement, le poulpe avait huit bras.
prompts:
  - Le voyage a commencé calmement. Que faisait la pirate, et qui la regardait ?
  - Soudain, un visiteur est monté à bord. Qu’a-t-il fait, et comment la pirate a-t-elle réagi ?
  - Le voleur s’est enfui sur une île avec son butin. Qui l’a poursuivi, et comment ?
  - Il avait trouvé le bon endroit, mais il n’arrivait pas à tenir une pelle. Qu’a fait chacun d’eux ?
  - Enfin, le trésor ! Qu’a découvert la pirate, et qui était ravi ?
  - Ils ont conclu un marché. Qu’a obtenu la pirate, et comment le poulpe a-t-il fêté ça ?
ending: Le poulpe cherchait son canard depuis onze ans et n’avait jamais compris l’intérêt de l’or, qui ne flotte même pas. La pirate est rentrée riche, mais elle n’a jamais récupéré sa baignoire.
