locale = fr-FR
direction = ltr
name = Français
short-name = FR
poster-welcome = Bienvenue ! Scannez, lisez, participez. Sans inscription.
weekdays = lun., mar., mer., jeu., ven., sam., dim.
detected-as = fra
