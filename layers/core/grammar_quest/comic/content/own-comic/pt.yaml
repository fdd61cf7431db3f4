title: Crie sua própria história
summary: Escreva o que quiser e veja o desenho.
first: O palco está vazio. Quem está lá e o que está fazendo?
next: O que acontece depois?
ending: Você escreveu esta história, palavra por palavra.
