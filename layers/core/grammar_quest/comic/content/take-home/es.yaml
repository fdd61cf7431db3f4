own_title: "Mi propio cómic"
practise: "Para practicar: {types}"
comma: ", "
flawless: "¡Ni un error!"
