locale = ru-RU
direction = ltr
name = Русский
short-name = РУС
poster-welcome = Добро пожаловать! Сканируйте, читайте, участвуйте. Без регистрации.
weekdays = пн, вт, ср, чт, пт, сб, вс
detected-as = rus
