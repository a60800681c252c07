locale = es-ES
direction = ltr
name = Español
short-name = ES
poster-welcome = ¡Te damos la bienvenida! Escanea, lee y participa. Sin registro.
card-sentences = Escanea el código con el móvil para avisar de una ausencia y leer las novedades de la Kita. Esta tarjeta es como una llave: compártela solo en familia.
weekdays = lun, mar, mié, jue, vie, sáb, dom
detected-as = spa
