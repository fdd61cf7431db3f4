# Model-written translation.
sentence: “{name}” {happened}.
and: '{first} e {last}'
comma: ', '
article: se apaga até não ser ninguém
tense earlier: envelhece décadas
tense later: viaja décadas para o futuro
agreement: se divide em duas metades que não concordam
number more: se multiplica
number fewer: se reduz a um pedacinho
preposition: vai exatamente para onde suas palavras mandam
preposition askew: fica de lado
word_order: se embaralha
verb_form: vira pedra
pronoun: começa a se parecer com outro
word_choice: vira queijo
spelling: derrete em tinta
punctuation: começa a vazar
capitalization smaller: encolhe
capitalization larger: incha como um balão
fragment: perde um pedaço
run_on: se borra com o vizinho
dimmed: escurece porque ficou fora da sua frase
deleted: desaparece
fallen: cai no chão
clean: Suas palavras mantêm o desenho firme.
drawn: O desenho segue as suas palavras.
carried: Os erros anteriores seguem a história até este quadrinho.
upheld: Seu professor concorda com você, e esse dano foi desfeito.
collapsed: A cena desaba! Reescreva este quadrinho para salvá-la.
