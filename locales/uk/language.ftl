locale = uk-UA
direction = ltr
name = Українська
short-name = УКР
poster-welcome = Вітаємо! Скануйте, читайте, долучайтеся. Без реєстрації.
