own_title: "Mein eigener Comic"
practise: "Als Nächstes üben: {types}"
comma: ", "
flawless: "Kein einziger Fehler!"
