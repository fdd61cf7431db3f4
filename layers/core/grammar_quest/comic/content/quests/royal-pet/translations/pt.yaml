# Model-written translation.
title: Um bichinho para a rainha
summary: A rainha quer um bichinho muito esperto. Todos querem a vaga, menos a gata.
prompts:
  - A rainha tem um grande castelo, mas nenhum bichinho. Como ela está hoje?
  - Muitos animais querem a vaga. O que este animal sabe fazer?
  - “Que chato! Próximo!”, diz a rainha. O que o leão sabe fazer?
  - “Que chato! Próximo!” O que o urso sabe fazer?
  - “E você, gata?” A gata só sabe fazer uma coisa. Qual?
  - “Maravilhoso!”, diz a rainha. Ela compra uma coroa nova. Onde está a coroa?
ending: “E você, o que sabe fazer?”, pergunta a gata. “Sei trazer peixe”, diz a rainha. “Ótimo”, diz a gata. “Você pode ser meu bichinho.”
