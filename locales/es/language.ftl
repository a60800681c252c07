locale = es-ES
direction = ltr
name = Español
short-name = ES
poster-welcome = ¡Te damos la bienvenida! Escanea, lee y participa. Sin registro.
weekdays = lun, mar, mié, jue, vie, sáb, dom
detected-as = spa
