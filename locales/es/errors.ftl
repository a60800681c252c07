## Any request

suspicious = No ha funcionado. Recarga la página y vuelve a intentarlo.
kita-paused = Los tablones de esta Kita están en pausa. Las notas se pueden leer, pero no se puede añadir nada.
board-read-only = El equipo ha puesto este tablón en modo de solo lectura.
not-found = Esto no existe o ha dejado de existir.
duplicate-note = Ya hay una nota con este texto en este tablón.
already-reported = Esta nota ya se ha denunciado. El equipo está al tanto.
unavailable = Kibo no está disponible ahora. Vuelve a intentarlo en un momento.
too-many-attempts = Demasiados intentos en poco tiempo. Vuelve a intentarlo dentro de { $wait }.
quota-used-up = Ahora hay más actividad de lo normal. Vuelve a intentarlo dentro de { $wait }.
operator-reports-exhausted = Hoy no se pueden enviar más denuncias al operador. Denuncia sin esta opción o escribe a { $address }.

## Typed text

text-empty = Este campo no puede quedar vacío.
text-too-long = Es demasiado largo: caben { $limit } caracteres como máximo.
text-too-many-marks = Un carácter lleva demasiados acentos o signos añadidos.
address-invalid = No es una dirección de correo del tipo nombre@example.org.
address-without-ending = A esta dirección de correo le falta la terminación, como .de o .com.

## The API

request-too-large = La solicitud ocupa más de { $limit } KiB.
request-too-slow = La solicitud no ha llegado en { $seconds } segundos. Vuelve a intentarlo.

## Notes and notices

day-too-far-ahead = Faltan más de dos años para ese día.
day-in-the-past = Ese día ya ha pasado.
expiry-too-late = Una nota puede estar publicada { $days } días como máximo.
too-many-edits = Una nota se puede editar { $limit } veces como máximo.
too-many-tabs = Una lista puede tener { $limit } líneas como máximo.
tab-places-invalid = Una línea tiene de 1 a { $limit } plazas.
tab-full = Aquí ya están ocupadas todas las plazas.

## Notifications

push-service-unknown = Kibo no conoce el servicio de notificaciones de este navegador.
too-many-subscribers = Este tablón no puede enviar notificaciones a más dispositivos.

## Reports

report-needs-explanation = Explica al operador por qué es ilegal el contenido.
report-needs-sender = El operador necesita un nombre y una dirección de correo para responder.
report-needs-good-faith = Confirma de buena fe que la información es correcta y completa.

## A wait, in the form that follows “in”

wait-minutes =
    { $count ->
        [one] { $count } minuto
        [many] { $count } de minutos
       *[other] { $count } minutos
    }
wait-hours =
    { $count ->
        [one] { $count } hora
        [many] { $count } de horas
       *[other] { $count } horas
    }

## Dates and responses

event-needs-start-time = Si hay hora de fin, hace falta también una de inicio.
event-ends-before-it-begins = El fin debe ser posterior al inicio.
poll-closed = Esta encuesta está cerrada.
poll-option-unknown = Esta respuesta ya no está en la encuesta. Vuelve a elegir.
poll-takes-one-option = Esta encuesta solo admite una respuesta.
too-many-responses = Aquí ya hay demasiadas respuestas. Avisa al equipo de la Kita.
appointment-has-passed = Esta cita ya ha pasado.
note-takes-no-replies = Esta nota no admite respuestas.
note-changed-meanwhile = La nota ha cambiado mientras tanto. Este cambio no se ha guardado.
tab-places-below-taken = Plazas ya ocupadas en «{ $label }»: { $taken }. Para poner menos, antes hay que liberar alguna.

## Pictures and PDFs

file-empty = El archivo está vacío. Vuelve a elegirlo.
file-too-large = El archivo ocupa más de { $limit } MB. Reduce su tamaño.
file-has-too-many-pixels = La imagen tiene demasiados píxeles: el límite es de { $limit } megapíxeles y 20 000 píxeles por lado. Reduce su tamaño.
file-too-demanding = Abrir este archivo requiere demasiada memoria o tiempo. Guárdalo de nuevo o haz una captura de pantalla.
file-damaged = El archivo está incompleto o dañado. Guárdalo de nuevo y vuelve a elegirlo.
file-is-no-picture = Aquí solo se admiten imágenes JPEG, PNG o WebP. También sirve una foto o una captura de pantalla.
file-is-no-pdf = El archivo parece un PDF, pero es una imagen. Guárdalo como imagen.
upload-broke-off = La subida se ha interrumpido. Vuelve a intentarlo.
upload-too-slow = El archivo no ha llegado en { $seconds } segundos. Vuelve a intentarlo con mejor conexión.
upload-gone = Un archivo ya no está o pertenece a otra publicación. Quítalo y vuelve a añadirlo.
too-many-files = Demasiados archivos: el máximo es { $limit }.
description-without-file = Hay más descripciones que archivos.
board-takes-no-photos = El equipo ha desactivado las fotos en este tablón. Puedes publicar sin foto.
pictures-used-up = Hoy ya se han subido muchas fotos aquí. Vuelve a intentarlo dentro de { $wait } o publica sin foto.
parents-pictures-full = El espacio para fotos de esta Kita está lleno. Puedes publicar sin foto, y el equipo puede liberar espacio.
server-files-full = El espacio para archivos de este servidor está lleno. Puedes publicar sin archivo. Avisa al operador.

## Translation

not-translated = La traducción no funciona ahora. Inténtalo más tarde.
translations-used-up = Hoy ya se ha traducido mucho aquí. Vuelve a intentarlo dentro de { $wait }.
months-translations-used-up = Las traducciones de este mes se han agotado.

## Cards and absences

card-unknown = Esta tarjeta no es válida. Comprueba el código o pide una tarjeta nueva al equipo de la Kita.
absence-ends-before-it-begins = El último día no puede ser anterior al primero.
absence-too-long = Una ausencia puede durar como máximo { $limit } días.
absence-too-far-ahead = Falta más de un año para ese día.
absence-was-withdrawn = Esta ausencia se ha retirado entretanto.
absence-changed-meanwhile = Esta ausencia se ha modificado entretanto. Vuelve a mirarla.
too-many-absences = Se pueden avisar por adelantado como máximo { $limit } ausencias por niño o niña.
too-many-cards-at-once = En un dispositivo funcionan como máximo { $limit } tarjetas.

## Questions and messages

question-closed = El plazo para esta pregunta ha terminado.
question-changed-meanwhile = Esta pregunta ha cambiado. Vuelve a leerla.
answer-option-unknown = Esta respuesta no está disponible. Elige de nuevo.
answer-needs-option = Elige una respuesta.
answer-takes-one-option = Esta pregunta solo admite una respuesta.
consent-needs-name = Escribe el nombre de la persona que responde.
team-starts-threads = En esta Kita solo se puede responder a un mensaje del equipo. Llama por teléfono.
