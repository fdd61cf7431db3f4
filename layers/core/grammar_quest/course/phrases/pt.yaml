today_title: Hoje
today_summary: Alguns minutos com o que você mais precisa.
today_ending: Por hoje é só. Muito bem!
placement_title: Descubra seu nível
placement_summary: Algumas imagens mostram por onde começar.
placement_ending: Agora sabemos por onde você deve começar.
