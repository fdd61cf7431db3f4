# Model-written translation.
title: O show de mágica
summary: O mágico já tinha feito esse truque mil vezes.
prompts:
  - Como começou a história? Escreva no passado.
  - O que aconteceu depois?
  - Como terminou a história?
ending: O coelho tinha tirado o dia de folga e mandado um amigo.
