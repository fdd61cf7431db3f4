# Model-written translation.
title: O vampiro da casa ao lado
summary: Victor tem 500 anos e é muito assustador. A nova vizinha acha que ele está com frio.
prompts:
  - Este é Victor, o vampiro. O que ele faz o dia todo?
  - Toda segunda, ele diz “Bu!” para Rose. Ela não tem medo. O que ela dá a ele?
  - Toda terça, ele mostra os dentes compridos. “Você está com fome!”, diz ela. O que ele come?
  - Toda quarta, ele corre atrás dela. “Oba, uma festa!”, diz ela. O que eles fazem juntos?
  - Às quintas, Victor não diz “Bu!”. Agora ele gosta de Rose. O que ele dá a ela?
  - Às sextas, Rose vai às compras. Como ela chega lá?
ending: Rose tem 900 anos e guarda os dentes compridos num copo. “Seu ‘Bu!’ é uma gracinha, querido”, diz ela. “Escute o meu.” Agora Victor dorme de luz acesa.
