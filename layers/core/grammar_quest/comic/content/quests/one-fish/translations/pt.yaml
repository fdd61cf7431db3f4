# Model-written translation.
title: Só um peixe
summary: Finn era o melhor pescador do lago, pelo menos era o que dizia. Só precisava de um peixe para o jantar.
prompts:
  - No domingo passado, Finn prometeu um peixe à família. A que horas ele começou a pescar?
  - Depois de cinco horas, ele sentiu algo pesado! O que ele pescou?
  - Depois do almoço, veio um urso. O que Finn estava fazendo naquele momento?
  - Dois minutos depois, Finn acordou. Como ele se sentiu, e por quê? Use uma só frase.
  - Começou a chover, e Finn desistiu. A que horas ele foi a pé ao mercado?
  - “Um peixe, por favor”, disse Finn. Então levantou os olhos. O que o urso estava fazendo ali?
ending: Finn não tinha dinheiro, então pagou com o guarda-chuva. No jantar, contou como lutou cinco horas com aquele peixe. “Que estranho”, disse a filha. “Ele já veio com o preço?”
