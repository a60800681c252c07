locale = fr-FR
direction = ltr
name = Français
short-name = FR
poster-welcome = Bienvenue ! Scannez, lisez, participez. Sans inscription.
card-sentences = Scannez le code pour signaler l’absence de votre enfant et lire les nouvelles de la Kita. Cette carte est comme une clé : gardez-la dans la famille.
weekdays = lun., mar., mer., jeu., ven., sam., dim.
detected-as = fra
