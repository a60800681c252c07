locale = ro-RO
direction = ltr
name = Română
short-name = RO
poster-welcome = Bun venit! Scanează, citește, participă. Fără cont.
card-sentences = Scanează codul cu telefonul ca să anunți absența copilului și să citești noutățile grădiniței. Cardul este ca o cheie: păstrează-l doar în familie.
weekdays = lun., mar., mie., joi, vin., sâm., dum.
detected-as = ron
