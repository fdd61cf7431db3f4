# Model-written translation.
title: Aqui nunca acontece nada
summary: É a primeira noite de Sam no museu. “Aqui nunca acontece nada”, diz a chefe.
prompts:
  - Sam é o novo vigia, e o trabalho é fácil. O que ele está fazendo?
  - A chefe liga. “Tudo bem?” “Tudo!”, diz Sam. Mas o que está acontecendo?
  - “Que barulho é esse?”, pergunta a chefe. “Só o rádio!”, diz Sam. O que está acontecendo de verdade?
  - “E ESSE barulho?” “Só o vento!” Quem faz o barulho, e o que ele está fazendo?
  - Ah, não, a chefe chegou! Olhe para o rosto dela. Como ela está?
  - Espere! O que a chefe está fazendo agora?
ending: “Estou brava porque eles sempre começam sem mim”, diz a chefe. “Você sabe tocar bateria, Sam? Nosso baterista tem 3.000 anos e é meio lento.”
