self_harm: >-
  Isso parece difícil. Você é importante e não fez nada de errado. Se for sobre você ou alguém que você conhece,
  converse hoje com um adulto de confiança. Se alguém estiver em perigo agora, ligue para o número de emergência.
