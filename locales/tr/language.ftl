locale = tr-TR
direction = ltr
name = Türkçe
short-name = TR
poster-welcome = Hoş geldiniz! Tarayın, okuyun, katılın. Kayıt gerekmez.
weekdays = Pzt, Sal, Çar, Per, Cum, Cmt, Paz
detected-as = tur
