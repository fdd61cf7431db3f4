# Model-written translation.
title: Dia de banho
summary: O rei tem uma missão para o cavaleiro mais corajoso. Como ele está de férias, quem vai é Tim.
prompts:
  - “Dragão está fedendo!”, diz o rei. “Faça alguma coisa!” O que Tim deve fazer?
  - A caverna fica longe, mas Tim tem um plano. Como ele vai chegar lá?
  - Psiu! Tim está preocupado. O que acontecerá se ele acordar o dragão?
  - O dragão acordou e odeia água. Tim faz uma promessa. O que dará a ele?
  - Funcionou! O dragão está limpo, mas olhe para Tim. O que ele tem que fazer agora?
  - Ah, não! O dragão tem três amigos sujos. O que o pobre Tim vai fazer?
ending: Quarenta dragões depois, Tim volta para casa. “Onde você estava?”, pergunta o rei, com um cachorrinho fedido no colo. “Dragão ainda está esperando o banho.”
