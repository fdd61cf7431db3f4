own_title: "My own comic"
practise: "Practise next: {types}"
comma: ", "
flawless: "Not one mistake!"
