own_title: "Minha própria história"
practise: "Para praticar: {types}"
comma: ", "
flawless: "Nenhum erro!"
