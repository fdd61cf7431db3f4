off_topic: Escreva sobre esta imagem. Você pode usar a palavra “{name}”.
too_short: Escreva uma frase completa, com três palavras ou mais. Quem faz o quê?
not_english: Tente em inglês, mesmo com erros. Você pode usar a palavra “{name}”.
unfit: Algumas dessas palavras não são adequadas para a sala de aula. Confira a ortografia ou diga de outro jeito.
