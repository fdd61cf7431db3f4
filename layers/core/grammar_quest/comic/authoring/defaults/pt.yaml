past: O que aconteceu?
present: O que mostra a imagem?
future: O que vai acontecer?
ending: Fim. Bem contado!
