## Shared with the staff app

language-switch = Idioma
imprint = Aviso legal
terms = Condiciones de uso
accessibility = Accesibilidad
privacy = Privacidad
close = Cerrar
cancel = Cancelar
loading = Cargando…
try-again = Reintentar
unreachable = Sin conexión. Vuelve a intentarlo en un momento.
optional = opcional
characters-left = Caracteres restantes: { $count }
characters-over = Caracteres de más: { $count }
info = Info
offer = Ofrezco
wanted = Busco
lost-and-found = Objetos perdidos
event = Evento
help = Ayuda
edited = editado
until = visible hasta el { $day }
from-team = Del equipo de la Kita
date = Fecha
time = Hora
tab-label = Para qué
tab-label-missing = En una línea de la lista falta indicar para qué es.
tab-places = Plazas
add-tab = Añadir línea
remove-tab = Quitar línea
places-free =
    { $count ->
        [one] 1 plaza libre
        [many] { $count } de plazas libres
       *[other] { $count } plazas libres
    }
tab-full = completo
reason-spam = Spam o publicidad
reason-offensive = Ofensivo o hiriente
reason-personal-data = Revela datos privados de otras personas
reason-illegal = Ilegal
reason-child-abuse = Abuso sexual infantil
reason-other = Otro motivo

## The board

boards = Tablones
filter = Filtrar por categoría
all = Todo
older-notes = Cargar notas anteriores
older-notes-came =
    { $count ->
        [0] No hay más notas anteriores.
        [one] Se ha cargado 1 nota anterior.
        [many] Se han cargado { $count } de notas anteriores.
       *[other] Se han cargado { $count } notas anteriores.
    }
no-match-title = No hay nada de este tipo
no-match = Elige otra categoría o «Todo».
empty-title = Aún no hay nada
empty = ¿Regalas unas botas de agua? ¿Se ha perdido un gorro? Publica la primera nota. No necesitas cuenta.
empty-and-closed = Vuelve a mirar más tarde.
paused = Los tablones de esta Kita están en pausa. Puedes leerlo todo y retirar tus notas, pero no publicar otras ni enviar nada al equipo.
read-only = Por ahora, aquí solo puedes leer y retirar tus notas. Así lo ha decidido el equipo de la Kita.
no-boards-title = Aún no hay ningún tablón
no-boards = Tu enlace es correcto, pero el equipo de la Kita aún no ha creado ningún tablón.
board-gone-title = Este tablón ya no existe
board-gone = Arriba tienes los demás tablones de tu Kita.
dead-link-title = Este enlace no funciona
dead-link = Puede que le falte una parte o que tu Kita tenga un enlace nuevo. Pídeselo al equipo de la Kita.
not-loaded-title = Ahora no se puede cargar el tablón
stale = Ahora no se puede actualizar el tablón. Estás viendo la última versión cargada.

## The form

pin = Publicar nota
new-note = Nueva nota
category = ¿De qué se trata?
title = Título
text = Texto
author = Tu nombre
contact = Teléfono o correo
contact-hint = Lo ve cualquiera que tenga el enlace.
expires-on = Visible hasta el
submit = Publicar
sending = Enviando…
discard = Descartar
draft-restored = Tu borrador sigue aquí.
text-is-kept = Tu texto se conserva.
title-missing = Ponle un título a tu nota.
too-long = El campo «{ $field }» es demasiado largo. Caben { $limit } caracteres.
must-wait = Acaban de llegar muchas notas. Podrás publicar la tuya { $when }.
pinned = Tu nota está publicada.

## Own notes

yours = Tu nota
edit = Editar
edit-title = Editar nota
save = Guardar
saved = Se ha guardado el cambio.
day-missing = Elige un día.
remove = Retirar
remove-title = ¿Retirar la nota?
remove-warning = Desaparecerá para todo el mundo y no se podrá recuperar.
removed = Tu nota se ha retirado.
private-link = Enlace privado
private-link-help = Este enlace lleva a otro navegador los grupos, notas, plazas y votos que tienes hoy. Guárdalo y no lo compartas.
forgetful-browser = Este navegador puede olvidar lo que es tuyo.
copy = Copiar enlace
copied = Enlace copiado.
copy-by-hand = Selecciona el enlace y cópialo a mano.
private-link-dead = Esta nota ya no está publicada o el enlace privado está incompleto.

## News from the team, and dates

new-mark = Nuevo
notices = Avisos del equipo de la Kita
repeat-weekly = Cada semana hasta el { $day }
repeat-every = Cada { $weeks } semanas hasta el { $day }
repeat-except = excepto: { $days }
add-to-calendar = Añadir al calendario

## What unfolds in the form

fold-contact = Nombre, contacto y respuestas
fold-event = Con fecha
fold-tabs = Con lista para apuntarse
fold-expiry = Hasta cuándo se ve
tabs-help = Otras personas se apuntan, por ejemplo, a «Tarta» o «Me lo quedo». Solo tú y el equipo de la Kita podéis ver los nombres.

## Tear-off tabs

take = Apuntarme
take-help = Solo el equipo de la Kita y quien publicó la nota ven tu nombre y tu mensaje.
message = Mensaje
name-missing = Escribe tu nombre.
taken = Te has apuntado.
your-place = Tienes plaza
give-back = Dejar mi plaza
give-back-help = Te has apuntado aquí. Si dejas tu plaza, queda libre para otra persona.
given-back = Tu plaza vuelve a estar libre.
no-takers = Nadie por ahora.
free-place = Liberar plaza
free-place-warning = { $name } dejará de estar en la lista y lo verá en Kibo.

## Reports

report = Denunciar
report-help = El equipo de la Kita revisará la nota. No sabrá quién la ha denunciado.
reason = ¿Cuál es el problema?
reason-missing = Elige un motivo.
hint = Detalles
tell-operator = Denunciarlo también como ilegal al operador de este sitio
why-illegal = ¿Por qué es ilegal el contenido?
email = Tu correo electrónico
operator-help = Solo el operador recibe tu nombre y tu dirección, por correo electrónico.
good-faith = Declaro de buena fe que la información que doy es correcta y completa.
reported = Gracias. El equipo de la Kita ha recibido tu denuncia.
operator-told = También se ha informado al operador.
operator-not-told = El aviso está guardado, pero el correo al operador aún no se ha enviado.
report-paused = Mientras los tablones estén en pausa, no puedes denunciar nada aquí. Habla con el equipo de la Kita.
write-to-operator = Si hay contenido ilegal, puedes escribir directamente al operador:

## The bell and the home screen

bell-off = Notificarme
bell-on = Notificaciones activadas
bell-title = Notificaciones
push-denied = Tu navegador no permite que este sitio envíe notificaciones. Permítelas en los ajustes del sitio, junto a la dirección, o en los del teléfono, y vuelve a tocar la campana.
push-unsupported = Este navegador no puede recibir notificaciones. Si has abierto el enlace en un chat, ábrelo en tu navegador habitual.
push-failed = Tu navegador no ha podido activar las notificaciones. Inténtalo más tarde, y no en una ventana privada.
marks-instead = De todos modos, lo que no has visto aparece marcado como «Nuevo».
install-help = En iPhone y iPad (desde iOS 16.4), las notificaciones solo llegan si el tablón está en la pantalla de inicio:
install-step-share = En Safari, toca «Compartir».
install-step-add = Elige «Añadir a pantalla de inicio».
install-step-open = Abre el tablón desde ahí y toca la campana.
new-link = Enlace o código nuevo
open-link = Abrir
new-link-dead = Este código no funciona. ¿Está completo?

## Dates, polls and appointments

urgent-from-team = Urgente · Del equipo de la Kita
calendar = Calendario
standing-info = Información útil
no-dates = No hay eventos próximos.
subscribe = Suscribirme al calendario
subscribe-help = Suscríbete una vez y tendrás los eventos del equipo en tu calendario. Los cambios llegan solos, a veces un día después.
subscribe-in-app = Abrir en la app de calendario
subscribe-at-google = Android: añadir a Google Calendar
subscribe-at-google-help = Si no funciona en el móvil, hazlo una vez en un ordenador. Después activa el calendario en los ajustes de la app de calendario.
subscribe-by-address = O añade esta dirección a tu calendario (en Google, con «Desde URL»):
link-title = ¿Abrir este sitio?
link-warning = Este enlace no es del equipo de la Kita. Lleva a:
poll-one = Encuesta sin nombres
poll-several = Encuesta sin nombres, admite varias respuestas
voters =
    { $count ->
        [one] 1 voto
        [many] { $count } de votos
       *[other] { $count } votos
    }
poll-until = abierta hasta el { $day }
poll-is-closed = cerrada
vote = Votar
choose-answer = Elige una respuesta.
vote-counted = Tu voto se ha contado.
mark-seen = Lo he visto
seen-counted = Contado como visto.
appointment-free = libre
appointment-over = pasada
your-appointment = Tu cita: { $time }
swap-help = Tu cita anterior quedará libre: { $time }
place-lost = «{ $title }»: ya no estás en la lista para «{ $tab }». La plaza se ha liberado o cancelado.
date-moved = «{ $title }» tiene nueva fecha: { $date }. Sigues en la lista.
date-removed = «{ $title }» ya no tiene fecha. Sigues en la lista.
responses-closed = El equipo ha puesto este tablón en modo de solo lectura. Por ahora no se puede participar.
check-year = Revisa el año. Debe tener cuatro cifras.

## The start page, replies and the search

sections = Secciones
done = Listo
go-on-with-mine = Seguir con mi borrador
start-tab = Inicio
search-tab = Buscar
mine-tab = Lo mío
next-dates = Hoy y próximamente
today = Hoy
tomorrow = Mañana
for-you = Para ti
changed-mark = Modificado
changed-since-sign-up = Te has apuntado aquí.
nothing-new = No hay más novedades.
also-up = También en los tablones
unread-count =
    { $count ->
        [one] 1 nuevo
       *[other] { $count } nuevos
    }
further = Más: { $count }
info-tab = Info
notice-menu = Más sobre este aviso
other-kitas = Mis otras Kitas
welcome = Te damos la bienvenida
which-groups = ¿En qué grupo está tu hijo o hija?
want-bell = ¿Quieres enterarte cuando haya novedades?
please-confirm = Léelo y confírmalo
please-book = Elige una cita
please-vote = Vota, por favor
my-groups = Mis grupos
groups-help = El inicio, el calendario y la campana incluirán solo estos grupos y lo que es para todos. Si no marcas ninguno, lo ves todo.
which-board = ¿En qué tablón?
bell-lost = Tu navegador ha desactivado las notificaciones. Toca la campana para volver a activarlas.
bell-unconfirmed = Notificaciones: aún sin confirmar
bell-silent = El equipo ha desactivado las notificaciones de: { $names }
install-keeps-nothing = Allí la app aún no conoce tus grupos, notas y plazas. Copia antes tu enlace privado y pégalo allí, en «Lo mío».
offline-since = Sin conexión. Ves los avisos y eventos del equipo tal como estaban el { $time }.
updating-since = Datos del { $time }. Actualizando …
share = Compartir
share-help = Este enlace abre también todo lo demás de tu Kita. Compártelo solo con sus familias.
post-gone-title = Esto ya no está publicado
post-gone = Se ha retirado o ha caducado.
post-needs-card = O solo se abre con la tarjeta de un niño de ese grupo.
search = Buscar
search-label = En todas las notas y avisos
nothing-found-title = Sin resultados
nothing-found = Prueba con menos palabras o con parte de una.
my-notes = Mis notas
my-places = Mis plazas
my-votes = Mis votos
nothing-mine = Aquí verás tus notas, plazas y votos cuando los tengas.
other-browser = Llevar a otro dispositivo
other-browser-help = Sin cuenta, solo este navegador sabe qué es tuyo. Con tu enlace privado te lo llevas.
paste-private-link = Pega aquí un enlace privado
adopt = Recuperar
private-link-adopted = Se ha recuperado lo que sigue publicado.
private-link-incomplete = El enlace privado está incompleto. Vuelve a copiarlo entero.
reply = Responder
send-reply = Enviar
reply-help = Solo lo leen el equipo de la Kita y quien publicó la nota. No pueden contestarte aquí, así que indica cómo contactar contigo.
reply-sent = Tu respuesta se ha enviado.
allow-replies = Permitir que me respondan
reply-count =
    { $count ->
        [one] 1 respuesta
        [many] { $count } de respuestas
       *[other] { $count } respuestas
    }
sign-up-count =
    { $count ->
        [one] 1 persona apuntada
        [many] { $count } de personas apuntadas
       *[other] { $count } personas apuntadas
    }
goes-with-it = Esto se perderá: { $responses }
report-reply-help = El equipo de la Kita revisará esta respuesta a tu nota.
signed-up-unsure = Te has apuntado, pero quizá no con estos datos. Envíalos otra vez para asegurarte.
note-has-arrived = Tu intento anterior sí llegó y está publicado así. Lo que has cambiado desde entonces aún no se ha guardado.
correct-that-note = Actualizar esa nota
pin-as-second = Publicar como segunda nota
note-changed-since = La nota ha cambiado desde que empezaste este borrador. Ahora está así:
decide-on-draft = Decide primero si sigues con tu borrador o lo descartas.
no-edits-left = Esta nota ya se ha editado diez veces. Ahora solo puedes cambiar hasta cuándo se ve.
gone-before-date = La nota solo estará visible hasta el { $day }, así que desaparecerá antes de la fecha del evento.

## Pictures, PDFs and approval

fold-photos = Fotos
take-photo = Hacer una foto
choose-photos = Elegir una foto
choose-files = Elegir PDF o imagen
no-children-in-pictures = Por favor, que no salgan menores. Cualquiera que tenga el enlace puede ver las imágenes.
no-more-files = Solo hay sitio para { $limit }. El resto no se ha añadido.
file-description = ¿Qué se ve? (opcional)
remove-file = Quitar
file-too-big = El archivo ocupa más de { $limit } MB. Reduce su tamaño.
file-too-big-for-proxy = Este servidor no acepta archivos tan grandes. Reduce el tamaño del archivo o avisa al operador.
file-has-not-arrived = Un archivo no ha llegado. Vuelve a intentarlo o quítalo.
pdf-keeps-metadata = Kibo no puede quitar de este PDF los datos ocultos, como el autor o el lugar de sus fotos. Puede que esté protegido o firmado. Cualquiera que tenga el enlace puede leerlos. Para evitarlo, imprímelo como un PDF nuevo y elige ese.
pdf-keeps-metadata-send-again = Un PDF conserva sus datos ocultos. Quítalo o, si te parece bien, vuelve a enviar.
upload-has-lapsed = Hay que volver a enviar este archivo.
choose-file-again = Este archivo ya no está. Quítalo y vuelve a elegirlo.
picture-number = Imagen { $number }
picture-of = Imagen { $number } de { $all }
previous-picture = Anterior
next-picture = Siguiente
team-approves-first = Las demás familias solo verán esta nota cuando el equipo la apruebe.
sent-for-approval = Tu nota está pendiente de aprobación.
note-is-waiting = Pendiente de aprobación del equipo
note-was-refused = El equipo no ha aprobado esta nota. Solo la ves tú.
place-in-doubt = La nota «{ $title }» no está publicada ahora. Tu plaza para «{ $label }» solo vale si la nota vuelve.

## Waits, translation, paper and a new year

in-minutes = { $count ->
    [one] dentro de { $count } minuto
   *[other] dentro de { $count } minutos
}
in-hours = { $count ->
    [one] dentro de { $count } hora
   *[other] dentro de { $count } horas
}
translate = Traducir
machine-translated = Traducción automática
show-original = Ver original
week-on-paper = La semana para imprimir
year-on-paper = Días de cierre para imprimir
link-ends = Este enlace solo vale hasta el { $day } inclusive. Escribe el nuevo código
link-ends-help = El código está en el nuevo cartel de la Kita. Tus grupos, notas, plazas y notificaciones se conservan. Tendrás que volver a suscribirte al calendario.
that-is-the-old-link = Ese es todavía el código antiguo. El nuevo está en el nuevo cartel.

## Cards and absences

my-children = Mis hijos
absent-report = Avisar de una ausencia
absent-who = ¿Quién?
absent-when = ¿Cuándo?
absent-other-days = Otros días
absent-first-day = Primer día
absent-last-day = Último día
absent-why = ¿Por qué?
absent-ill = Enfermo/a
absent-holiday = Vacaciones
absent-other = Otro
absent-with-message = Con un mensaje
absent-message-help = No hace falta que digas qué enfermedad es.
private-to-child = Solo lo ven el equipo y quien tenga la tarjeta de tu hijo o hija.
absent-consent = Al enviarlo aceptas que la Kita lo guarde hasta 30 días después.
absent-send = Enviar
absent-child-missing = Elige a quién se refiere el aviso.
absent-already = Ya avisado para { $name }: { $absence }
absent-arrived = Tu aviso ha llegado.
absent-not-arrived = { $names }: el aviso NO ha llegado. Por favor, llama a la Kita.
absent-unseen = El aviso ha llegado
absent-seen = Visto por el equipo
absent-by-team = Anotado por el equipo
absent-change = Cambiar
absent-change-title = Cambiar el aviso
absent-withdraw = Retirar el aviso
absent-withdraw-help = El equipo esperará entonces a { $name } como siempre.
absent-withdrawn = Tu aviso se ha retirado.
to-childs-kita = Ir a su Kita
note-is-public = Tu nota la lee cualquiera que tenga el enlace. ¿Tu hijo o hija no se encuentra bien? Díselo solo al equipo:
my-cards = Tarjetas
enter-card = Introducir la tarjeta de tu hijo o hija
enter-card-help = Con la tarjeta de tu Kita puedes avisar aquí de una ausencia. Escribe su código o pega su dirección.
code-on-card = Código de la tarjeta
keep-card = Añadir
card-added = La tarjeta se ha añadido.
card-incomplete = Eso no es el código de una tarjeta. Tiene { $length } letras y cifras.
card-dead = Esta tarjeta no es válida. Comprueba el código o pide una tarjeta nueva al equipo de la Kita.
card-not-kept = Este navegador no puede guardar la tarjeta. Ábrela en tu navegador habitual, y no en una ventana privada.
card-has-ended = Una tarjeta de este dispositivo ya no es válida. El equipo de la Kita puede darte una nueva. Hasta entonces, avisa de las ausencias por teléfono.
forget-card = Quitar
forget-card-help = Este dispositivo olvida la tarjeta y sus datos. La tarjeta sigue siendo válida, y los avisos se conservan.
card-forgotten = La tarjeta se ha quitado de este dispositivo.
install-needs-card = Introduce allí otra vez el código de la tarjeta.
council-band = Del consejo de familias

## Questions, appointments and messages for a child

only-with-card = Solo para familias con tarjeta
asks-consent = Autorización
asks-emergency-care = Servicio mínimo
asks-holiday-care = Cuidado en vacaciones
asks-own = Una pregunta por cada niño o niña
answer-until = Respuesta hasta el { $day }
answers-closed = El plazo ha terminado.
asked-anew = El aviso ha cambiado. Las respuestas anteriores ya no cuentan. Vuelve a leerlo.
answer-by-card = Responde con la tarjeta de tu hijo o hija, o díselo al equipo.
no-answer-yet = Sin respuesta
answer-missing-for = Responde por { $names }
give-answer = Responder
own-answer-for = Respuesta por { $name }
own-answer-so-far = Hasta ahora: { $answer }
own-answer-arrived = Tu respuesta ha llegado.
own-comment = Comentario
choose-one = Elige una respuesta
choose-several = Elige una o varias
care-on-which-days = ¿Qué días viene tu hijo o hija?
care-on-all-days = Todos los días
care-days-help = Si no lo necesitas, envíalo sin marcar ningún día.
no-care-needed = No hace falta cuidado
places-not-given-yet = El equipo aún no ha decidido.
child-has-place = { $name } tiene plaza.
child-has-no-place = Lo sentimos, no hay plaza para { $name }.
seen-for-children = Marcado como visto para { $names }.
childs-appointment = Cita para { $name }: { $time }
book = Reservar
unbook = Anular
booked = La cita está reservada.
unbooked = La cita está anulada.
booked-another-meanwhile = Tu hijo o hija ya tiene otra cita. Esa se mantiene.
family-thread-of = Mensajes: { $name }
family-thread-readers = Lo leen el equipo del grupo y quien tenga una tarjeta de { $name }.
not-for-emergencies = No es para urgencias: en ese caso, llama.
family-thread-closed = En esta Kita solo se puede responder a un mensaje del equipo. Llama por teléfono.
say-picked-up-by-another = Hoy viene otra persona a recoger.
say-comes-later = Hoy llegaremos más tarde.
say-please-call = Por favor, llamad.
arrived-at-kita = Ha llegado a la Kita
read-by-team = Leído por el equipo
message-from-team = Mensaje del equipo
message-unconfirmed = Puede que tu mensaje no haya llegado. Envíalo otra vez o llama.
