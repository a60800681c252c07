locale = ro-RO
direction = ltr
name = Română
short-name = RO
poster-welcome = Bun venit! Scanează, citește, participă. Fără cont.
weekdays = lun., mar., mie., joi, vin., sâm., dum.
detected-as = ron
