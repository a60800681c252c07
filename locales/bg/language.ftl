locale = bg-BG
direction = ltr
name = Български
short-name = БГ
poster-welcome = Добре дошли! Сканирайте, четете, участвайте. Без регистрация.
weekdays = пн, вт, ср, чт, пт, сб, нд
detected-as = bul
