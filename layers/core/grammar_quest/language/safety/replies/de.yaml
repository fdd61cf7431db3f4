self_harm: >-
  Das klingt schwer. Du bist wichtig, und du hast nichts falsch gemacht. Wenn es um dich geht oder um jemanden, den du kennst,
  sprich bitte heute mit einem Erwachsenen, dem du vertraust. Wenn jemand jetzt in Gefahr ist, wähle den Notruf.
