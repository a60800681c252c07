locale = uk-UA
direction = ltr
name = Українська
short-name = УКР
poster-welcome = Вітаємо! Скануйте, читайте, долучайтеся. Без реєстрації.
weekdays = пн, вт, ср, чт, пт, сб, нд
detected-as = ukr
