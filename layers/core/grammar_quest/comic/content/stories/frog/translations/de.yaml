# Model-written translation.
title: Die Prinzessin und der Frosch
summary: Sie hatte das Märchen gelesen und wusste, was zu tun war.
prompts:
  - Wie begann die Geschichte? Schreib in der Vergangenheit.
  - Was geschah dann?
  - Wie endete die Geschichte?
ending: Sie lebten glücklich bis ans Ende ihrer Tage und zahlten nie wieder für ein Essen.
