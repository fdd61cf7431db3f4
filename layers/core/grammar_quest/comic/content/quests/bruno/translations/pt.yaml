# Model-written translation.
title: A vida secreta de Bruno
summary: Anna trabalha o dia todo e o cachorro fica em casa. Então por que ele está mais cansado do que ela?
prompts:
  - Anna chega em casa, e Bruno não consegue ficar de olhos abertos. O que ele andou fazendo o dia todo?
  - Ele nem olha para o jantar. Anna tem certeza de que sabe por quê. O que ela supõe? Use “must”.
  - A veterinária diz que ele precisa descansar, mas Anna não é rica. Qual é o sonho dela? Use “if”.
  - Ouro! Anna só consegue pensar em uma explicação. O que ela supõe? Use “must”.
  - Uma noite, ela o segue. Ele é um astro, com uma fã da realeza! O que a rainha está fazendo desde o começo da noite?
  - Anna tem as suas férias, mas o astro não está feliz. O que ele faria se pudesse escolher? Use “if”.
ending: Então Bruno contrata um gato, por duas horas aos domingos. O gato anda muito cansado. Há um violino debaixo da cesta dele.
