today_title: Сьогодні
today_summary: Кілька хвилин на те, що тобі найпотрібніше.
today_ending: На сьогодні все. Молодець!
placement_title: Дізнайся свій рівень
placement_summary: Кілька малюнків покажуть, з чого почати.
placement_ending: Тепер ми знаємо, з чого тобі почати.
