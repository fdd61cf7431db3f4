# Model-written translation.
title: Le biscuit disparu
summary: Quelqu’un mange tous les biscuits, et le détective trouve des miettes partout où il va.
prompts:
  - Le dernier biscuit a disparu ! Où le détective cherche-t-il des indices ?
  - Il y a du bruit dehors. Où va le détective ?
  - Il a la main sur la poignée. Que fait le détective ?
  - Le bocal est vide ! À qui le détective parle-t-il, et de quoi ?
  - Encore des miettes, et un nouveau suspect ! Qui le détective trouve-t-il, et où ?
  - On entend grignoter, alors le détective enlève son chapeau. Que voit le cuisinier ?
ending: Voilà pourquoi il y a des miettes partout où il va ! Le détective embauche la souris. Après tout, c’est la seule du bureau qui sache trouver un biscuit.
