today_title: Aujourd’hui
today_summary: Quelques minutes sur ce dont tu as le plus besoin.
today_ending: C’est tout pour aujourd’hui. Bravo !
placement_title: Trouve ton niveau
placement_summary: Quelques images montrent par où commencer.
placement_ending: Nous savons maintenant par où commencer.
