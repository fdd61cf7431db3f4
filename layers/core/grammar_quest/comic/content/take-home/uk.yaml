own_title: "Мій власний комікс"
practise: "Варто потренувати: {types}"
comma: ", "
flawless: "Жодної помилки!"
