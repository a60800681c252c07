locale = tr-TR
direction = ltr
name = Türkçe
short-name = TR
poster-welcome = Hoş geldiniz! Tarayın, okuyun, katılın. Kayıt gerekmez.
card-sentences = Çocuğunuzun gelmeyeceğini bildirmek ve Kita haberlerini okumak için kodu telefonla tarayın. Bu kart anahtar gibidir: lütfen yalnızca aile içinde paylaşın.
weekdays = Pzt, Sal, Çar, Per, Cum, Cmt, Paz
detected-as = tur
