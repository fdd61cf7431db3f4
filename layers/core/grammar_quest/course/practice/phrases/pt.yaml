start: Comece com “{words}…”.
use: Use “{words}”.
summary: Olhe cada imagem e escreva uma frase.
ending: Muito bem! Jogue de novo para ver outras imagens.
