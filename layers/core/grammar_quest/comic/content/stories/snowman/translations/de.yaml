# Model-written translation.
title: Der Schneemann
summary: Es schneite die ganze Nacht, und die Schule fiel aus.
prompts:
  - Wie begann die Geschichte? Schreib in der Vergangenheit.
  - Was geschah dann?
  - Wie endete die Geschichte?
ending: Der Schneemann bekam seinen Hut zurück. Der Fuchs ist in ein wärmeres Land gezogen.
