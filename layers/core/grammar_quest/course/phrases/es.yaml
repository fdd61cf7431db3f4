today_title: Hoy
today_summary: Unos minutos con lo que más necesitas.
today_ending: Es todo por hoy. ¡Bien hecho!
placement_title: Descubre tu nivel
placement_summary: Unas pocas imágenes muestran por dónde empezar.
placement_ending: Ya sabemos por dónde debes empezar.
