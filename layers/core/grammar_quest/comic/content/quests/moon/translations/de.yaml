# Model-written translation.
title: Oma fliegt zum Mond
summary: Morgen wird Oma auf dem Mond Tee trinken. Die Katze weiß es noch nicht.
prompts:
  - Oma hat morgen Großes vor. Was wird sie bauen?
  - Oma wird packen müssen. Was wird sie finden, und wo?
  - O nein, es gibt keine Tür! Wie werden Oma und ihre Katze reisen, und wohin?
  - Auf dem Mond wohnt jemand! Wen wird Oma treffen?
  - Oma wird einen leckeren Kuchen mitbringen. Aber was wird ihr neuer Freund essen?
  - Das wird ein tolles Fest! Was werden die beiden Freunde tun? Und wer wird den Kuchen bekommen?
ending: Nächsten Sonntag wird der Außerirdische zu Oma zum Tee kommen. Sie wird drei Regenschirme backen und das Sofa verstecken.
