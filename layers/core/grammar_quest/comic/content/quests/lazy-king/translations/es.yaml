# Model-written translation.
title: El rey que no hacía nada
summary: ¿Para qué hacer algo uno mismo, si se puede mandar hacer? El rey está a punto de descubrirlo.
prompts:
  - El rey nunca hace nada él mismo. ¿Qué está mandando hacer esta mañana?
  - El arte cansa demasiado, pero quiere una obra maestra. ¿Cómo la consigue? Usa «have» o «get».
  - Es su cumpleaños, pero masticar da mucho trabajo. ¿Qué manda hacer?
  - A medianoche le suenan las tripas. ¿De qué se arrepiente? Usa «wish».
  - No ha aprendido nada. Su corona nueva pesa, pero alguien tiene que llevarla. ¿Qué hace? Usa «have» o «get».
  - Por ley, quien lleva la corona nueva es el rey. ¿Qué desea ahora el antiguo rey?
ending: El antiguo rey querría mandar escribir una queja, pero no hay quien la escriba. El nuevo rey es muy popular. Se come su propia tarta.
