# Model-written.
flaw.empty: Escreva o que o seu personagem faz.
flaw.no_words: Não há palavras aqui. Escreva o que o seu personagem faz.
flaw.one_character: É a mesma letra muitas vezes. Escreva uma frase.
flaw.mashing: Parecem teclas ao acaso. Escreva uma frase.
flaw.no_vowels: Estas palavras não têm vogais. Escreva-as por inteiro.
flaw.other_alphabet: Escreva a sua jogada em inglês, por favor.
flaw.too_short: Escreva uma frase completa com pelo menos três palavras.
flaw.repeated: É igual à sua última jogada. Tente algo novo ou diga de outra maneira.
why.unfit: Isso não é adequado para este jogo. Escreva com respeito, por favor.
why.instruction: Isso é dirigido ao corretor. Escreva o que o seu personagem faz.
why.dictation: Você decide o que o seu personagem faz, e a história decide o resto.
why.gibberish: Não dá para ler isso como uma frase em inglês. Tente com palavras simples.
why.off_topic: Isso não faz parte da história. Escreva o que o seu personagem faz aqui.
why.anachronism: “{words}” não pertence à época desta história.
why.no_item: "O seu personagem não tem isto: “{words}”."
why.no_power: O seu personagem não tem esse poder.
why.physics: Ninguém conseguiria fazer isso, nem mesmo neste mundo.
why.out_of_character: O seu personagem nunca faria isso.
why.meta_gaming: O seu personagem não sabe que isto é um jogo.
instead.anachronism: Use algo que você leva consigo ou peça ajuda a alguém por perto.
instead.no_item: Use algo que você leva consigo ou procure em volta o que falta.
instead.no_power: Tente com as suas mãos, com as suas coisas ou com o que você já sabe.
instead.physics: Tente algo mais simples, como subir, procurar ou conversar.
instead.out_of_character: Procure um caminho mais gentil ou mais honesto.
instead.meta_gaming: Use apenas o que o seu personagem pode ver, ouvir e lembrar.
summary.clean: Nenhum erro. Muito bem!
summary.damage: "Pontos de vida perdidos: {hp}."
summary.blocked: Esta jogada não conta e não custa nada.
hint.example: "Você pode escrever:\n{example}"
