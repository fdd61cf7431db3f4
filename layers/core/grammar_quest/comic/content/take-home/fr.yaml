own_title: "Ma propre BD"
practise: "À travailler : {types}"
comma: ", "
flawless: "Pas une faute !"
