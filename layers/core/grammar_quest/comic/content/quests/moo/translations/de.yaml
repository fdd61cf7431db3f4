# Model-written translation.
title: Fragen an einen Menschen
summary: Zog, der Außerirdische, muss für die Schule einen Menschen befragen. Er findet einen auf einem Bauernhof.
prompts:
  - Zog hält das für einen Menschen. Er fragt, ob sie dieses Essen mag. Schreib seine Frage.
  - „Muh“, sagt sie. Dann fragt Zog, was sie kann. Schreib seine Frage.
  - „Muh.“ Wie klug! Jetzt fragt er, was sie besitzt. Schreib seine Frage.
  - Da kommt der Bauer. „Oh, du hast ein Haustier!“, sagt Zog. Was hat der Bauer?
  - Zog will nach Hause, aber er findet etwas nicht. Schreib seine Frage.
  - Da ist es! Jetzt wissen wir eine Sache, die die Kuh kann. Welche?
ending: Die Kuh geht in Zogs Schule und sagt „Muh“. Es ist die beste Antwort des Jahres. Zog wohnt jetzt auf dem Bauernhof. Der Bauer hält ihn für eine Ziege.
