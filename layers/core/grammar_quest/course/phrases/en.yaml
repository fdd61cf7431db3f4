today_title: Today
today_summary: A few minutes on what you need most.
today_ending: That is all for today. Well done!
placement_title: Find your level
placement_summary: A few pictures show where you should start.
placement_ending: Now we know where you should start.
