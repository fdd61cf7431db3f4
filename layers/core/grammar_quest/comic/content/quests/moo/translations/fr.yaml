# Model-written translation.
title: Questions à un humain
summary: Zog l'extraterrestre doit interroger un humain pour l'école. Il en trouve un dans une ferme.
prompts:
  - Zog croit que c'est un humain. Il lui demande si elle aime ce plat. Écris sa question.
  - « Meuh », dit-elle. Ensuite, Zog lui demande ce qu'elle sait faire. Écris sa question.
  - « Meuh. » Quelle intelligence ! Il lui demande maintenant ce qu'elle possède. Écris sa question.
  - Voici le fermier. « Oh, tu as un animal de compagnie ! » dit Zog. Qu'est-ce que le fermier a ?
  - Zog veut rentrer chez lui, mais il ne trouve plus quelque chose. Écris sa question.
  - Le voilà ! Nous connaissons maintenant une chose que la vache sait faire. Laquelle ?
ending: La vache va à l'école de Zog et dit « Meuh ». C'est la meilleure réponse de l'année. Zog vit maintenant à la ferme. Le fermier le prend pour une chèvre.
