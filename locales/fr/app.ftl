## Shared with the staff app

language-switch = Langue
imprint = Mentions légales
terms = Conditions d’utilisation
accessibility = Accessibilité
privacy = Confidentialité
close = Fermer
cancel = Annuler
loading = Chargement…
try-again = Réessayer
unreachable = Pas de connexion. Réessayez dans un instant.
optional = facultatif
characters-left = Caractères restants : { $count }
characters-over = Caractères en trop : { $count }
info = Info
offer = Je propose
wanted = Je cherche
lost-and-found = Perdu/trouvé
event = Événement
help = Entraide
edited = modifiée
until = en ligne jusqu’au { $day }
from-team = De l’équipe de la Kita
date = Date
time = Heure
tab-label = Pour quoi
tab-label-missing = Une ligne de la liste n’indique pas encore à quoi on s’inscrit.
tab-places = Places
add-tab = Ajouter une ligne
remove-tab = Supprimer la ligne
places-free =
    { $count ->
        [one] { $count } place libre
        [many] { $count } de places libres
       *[other] { $count } places libres
    }
tab-full = complet
reason-spam = Spam ou publicité
reason-offensive = Insultant ou blessant
reason-personal-data = Dévoile la vie privée d’autrui
reason-illegal = Illégal
reason-child-abuse = Abus sexuels sur enfants
reason-other = Autre chose

## The board

boards = Tableaux
filter = Filtrer par catégorie
all = Tout
older-notes = Voir les annonces plus anciennes
older-notes-came =
    { $count ->
        [0] Il n’y a pas d’annonces plus anciennes.
        [one] { $count } annonce plus ancienne chargée.
        [many] { $count } d’annonces plus anciennes chargées.
       *[other] { $count } annonces plus anciennes chargées.
    }
no-match-title = Rien dans cette catégorie
no-match = Choisissez une autre catégorie ou « Tout ».
empty-title = Rien ici pour l’instant
empty = Des bottes à donner ? Un bonnet perdu ? Publiez la première annonce, sans créer de compte.
empty-and-closed = Revenez un peu plus tard.
paused = Les tableaux de cette Kita sont en pause. Vous pouvez tout lire et retirer vos annonces, mais ni en publier ni rien envoyer à l’équipe.
read-only = Pour l’instant, vous pouvez seulement lire et retirer vos annonces. L’équipe de la Kita en a décidé ainsi.
no-boards-title = Pas encore de tableau
no-boards = Votre lien est le bon, mais l’équipe de la Kita n’a pas encore créé de tableau.
board-gone-title = Ce tableau n’existe plus
board-gone = Les autres tableaux de votre Kita sont en haut.
dead-link-title = Ce lien ne fonctionne pas
dead-link = Il est peut-être incomplet, ou votre Kita a un nouveau lien. Demandez-le à l’équipe de la Kita.
not-loaded-title = Le tableau ne se charge pas
stale = Impossible d’actualiser le tableau pour le moment. Vous voyez la dernière version chargée.

## The form

pin = Publier une annonce
new-note = Nouvelle annonce
category = De quoi s’agit-il ?
title = Titre
text = Texte
author = Votre nom
contact = Téléphone ou e-mail
contact-hint = Visible par toutes les personnes qui ont le lien.
expires-on = En ligne jusqu’au
submit = Publier
sending = Envoi…
discard = Abandonner
draft-restored = Votre brouillon est toujours là.
text-is-kept = Votre texte est conservé.
title-missing = Donnez un titre à votre annonce.
too-long = Le champ « { $field } » est trop long : { $limit } caractères au maximum.
must-wait = Beaucoup d’annonces viennent d’arriver. Vous pourrez publier la vôtre { $when }.
pinned = Votre annonce est en ligne.

## Own notes

yours = Votre annonce
edit = Modifier
edit-title = Modifier l’annonce
save = Enregistrer
saved = Votre modification est enregistrée.
day-missing = Choisissez un jour.
remove = Retirer
remove-title = Retirer l’annonce ?
remove-warning = Elle disparaîtra pour tout le monde et ne pourra pas être récupérée.
removed = Votre annonce est retirée.
private-link = Lien privé
private-link-help = Ce lien transfère vos groupes, annonces, places et votes à ce jour vers un autre navigateur. Gardez-le et ne le partagez pas.
forgetful-browser = Ce navigateur peut oublier ce qui est à vous.
copy = Copier le lien
copied = Le lien est copié.
copy-by-hand = Sélectionnez le lien et copiez-le vous-même.
private-link-dead = Cette annonce n’est plus en ligne, ou le lien privé est incomplet.

## News from the team, and dates

new-mark = Nouveau
notices = Communications de l’équipe
repeat-weekly = Chaque semaine jusqu’au { $day }
repeat-every = Toutes les { $weeks } semaines jusqu’au { $day }
repeat-except = sauf { $days }
add-to-calendar = Ajouter à l’agenda

## What unfolds in the form

fold-contact = Nom, contact et réponses
fold-event = Avec une date
fold-tabs = Avec une liste d’inscription
fold-expiry = Durée de publication
tabs-help = Les autres s’inscrivent, par exemple pour « Gâteau » ou « Je prends ». Les noms ne sont visibles que par vous et l’équipe de la Kita.

## Tear-off tabs

take = S’inscrire
take-help = Votre nom et votre message ne sont visibles que par l’équipe de la Kita et la personne qui a publié l’annonce.
message = Message
name-missing = Indiquez votre nom.
taken = Vous êtes sur la liste.
your-place = Votre place
give-back = Me désinscrire
give-back-help = Vous êtes sur cette liste. Si vous vous désinscrivez, la place se libère pour quelqu’un d’autre.
given-back = Votre place est de nouveau libre.
no-takers = Personne pour l’instant.
free-place = Libérer
free-place-warning = { $name } ne sera plus sur la liste et l’apprendra dans Kibo.

## Reports

report = Signaler
report-help = L’équipe de la Kita examinera l’annonce. Elle ne saura pas qui l’a signalée.
reason = Quel est le problème ?
reason-missing = Choisissez un motif.
hint = Précisions
tell-operator = Signaler aussi ce contenu comme illégal à l’exploitant du site
why-illegal = Pourquoi ce contenu est-il illégal ?
email = Votre adresse e-mail
operator-help = Seul l’exploitant du site reçoit votre nom et votre adresse, par e-mail.
good-faith = Je déclare de bonne foi que les informations fournies sont exactes et complètes.
reported = Merci. L’équipe de la Kita a reçu votre signalement.
operator-told = L’exploitant du site a aussi été prévenu.
operator-not-told = Le signalement est enregistré, mais l’e-mail à l’exploitant du site n’est pas encore parti.
report-paused = Tant que les tableaux sont en pause, vous ne pouvez rien signaler ici. Adressez-vous à l’équipe de la Kita.
write-to-operator = Pour un contenu illégal, vous pouvez écrire directement à l’exploitant du site :

## The bell and the home screen

bell-off = Me prévenir
bell-on = Notifications activées
bell-title = Notifications
push-denied = Votre navigateur bloque les notifications de ce site. Autorisez-les dans les paramètres du site, à côté de l’adresse, ou dans ceux du téléphone, puis touchez de nouveau la cloche.
push-unsupported = Ce navigateur ne peut pas recevoir de notifications. Si vous avez ouvert le lien dans une messagerie, ouvrez-le dans votre navigateur habituel.
push-failed = Votre navigateur n’a pas pu activer les notifications. Réessayez plus tard, hors navigation privée.
marks-instead = Dans tous les cas, ce que vous n’avez pas vu est marqué « Nouveau ».
install-help = Sur iPhone et iPad (à partir d’iOS 16.4), les notifications n’arrivent que si le tableau est sur l’écran d’accueil :
install-step-share = Dans Safari, touchez « Partager ».
install-step-add = Choisissez « Sur l’écran d’accueil ».
install-step-open = Ouvrez le tableau depuis cet écran et touchez la cloche.
new-link = Nouveau lien ou code
open-link = Ouvrir
new-link-dead = Ce code ne fonctionne pas. Est-il complet ?

## Dates, polls and appointments

urgent-from-team = Urgent · De l’équipe de la Kita
calendar = Agenda
standing-info = Bon à savoir
no-dates = Aucun événement à venir.
subscribe = S’abonner à l’agenda
subscribe-help = Abonnez-vous une fois, et les événements de l’équipe seront dans votre agenda. Les changements arrivent tout seuls, parfois un jour plus tard.
subscribe-in-app = Ouvrir dans l’appli d’agenda
subscribe-at-google = Android : ajouter à Google Agenda
subscribe-at-google-help = Si cela échoue sur le téléphone, faites-le une fois sur un ordinateur. Activez ensuite l’agenda dans les paramètres de l’application.
subscribe-by-address = Ou ajoutez cette adresse à votre agenda (chez Google, via « À partir de l’URL ») :
link-title = Ouvrir ce site ?
link-warning = Ce lien ne vient pas de l’équipe de la Kita. Il mène à :
poll-one = Sondage sans noms
poll-several = Sondage sans noms, plusieurs réponses possibles
voters =
    { $count ->
        [one] { $count } vote
        [many] { $count } de votes
       *[other] { $count } votes
    }
poll-until = ouvert jusqu’au { $day }
poll-is-closed = terminé
vote = Voter
choose-answer = Choisissez une réponse.
vote-counted = Votre vote est pris en compte.
mark-seen = J’ai vu
seen-counted = Compté comme vu.
appointment-free = libre
appointment-over = passé
your-appointment = Votre rendez-vous : { $time }
swap-help = Votre rendez-vous actuel sera libéré : { $time }
place-lost = « { $title } » : vous n’êtes plus sur la liste pour « { $tab } ». La place a été libérée ou supprimée.
date-moved = Nouvelle date pour « { $title } » : { $date }. Vous restez sur la liste.
date-removed = « { $title } » n’a plus de date. Vous restez sur la liste.
responses-closed = L’équipe a mis ce tableau en lecture seule. Il n’est pas possible de participer pour l’instant.
check-year = Vérifiez l’année. Elle doit avoir quatre chiffres.

## The start page, replies and the search

sections = Rubriques
done = Terminé
go-on-with-mine = Continuer mon brouillon
start-tab = Accueil
search-tab = Chercher
mine-tab = Perso
next-dates = Aujourd’hui et à venir
today = Aujourd’hui
tomorrow = Demain
for-you = Pour vous
changed-mark = Modifié
changed-since-sign-up = Vous êtes sur cette liste.
nothing-new = Rien d’autre de nouveau.
also-up = Également affiché
unread-count =
    { $count ->
        [one] { $count } nouveau
       *[other] { $count } nouveaux
    }
further = Autres : { $count }
info-tab = Infos
notice-menu = Plus sur cette communication
other-kitas = Mes autres Kitas
welcome = Bienvenue
which-groups = Dans quel groupe est votre enfant ?
want-bell = Voulez-vous savoir quand il y a du nouveau ?
please-confirm = Merci de lire et de confirmer
please-book = Merci de choisir un rendez-vous
please-vote = Merci de voter
my-groups = Mes groupes
groups-help = L’accueil, l’agenda et la cloche se limitent alors à ces groupes et à ce qui concerne tout le monde. Sans rien cocher, vous voyez tout.
which-board = Sur quel tableau ?
bell-lost = Votre navigateur a désactivé les notifications. Touchez la cloche pour les réactiver.
bell-unconfirmed = Notifications : pas encore confirmé
bell-silent = L’équipe a désactivé les notifications pour : { $names }
install-keeps-nothing = L’appli ne connaîtra pas encore vos groupes, annonces et places. Copiez d’abord votre lien privé, puis collez-le dans l’appli, sous « Perso ».
offline-since = Pas de connexion. Vous voyez les communications et événements de l’équipe en date du { $time }.
updating-since = En date du { $time }. Mise à jour …
share = Partager
share-help = Ce lien ouvre aussi tout le reste de votre Kita. Ne le transmettez qu’aux familles de la Kita.
post-gone-title = Ce n’est plus en ligne
post-gone = Cette publication a été retirée ou a expiré.
post-needs-card = Ou elle ne s’ouvre qu’avec la carte d’un enfant de ce groupe.
search = Chercher
search-label = Dans toutes les annonces et communications
nothing-found-title = Aucun résultat
nothing-found = Essayez avec moins de mots, ou une partie d’un mot.
my-notes = Mes annonces
my-places = Mes inscriptions
my-votes = Mes votes
nothing-mine = Vos annonces, places et votes apparaîtront ici.
other-browser = Transférer sur un autre appareil
other-browser-help = Sans compte, seul ce navigateur sait ce qui est à vous. Votre lien privé permet de tout emporter.
paste-private-link = Collez un lien privé ici
adopt = Récupérer
private-link-adopted = Tout ce qui est encore en ligne a été récupéré.
private-link-incomplete = Ce lien privé est incomplet. Copiez-le de nouveau en entier.
reply = Répondre
send-reply = Envoyer
reply-help = Seules l’équipe de la Kita et la personne qui a publié l’annonce liront ceci. Elles ne peuvent pas répondre ici : dites comment vous joindre.
reply-sent = Votre réponse est envoyée.
allow-replies = Les autres peuvent me répondre
reply-count =
    { $count ->
        [one] { $count } réponse
        [many] { $count } de réponses
       *[other] { $count } réponses
    }
sign-up-count =
    { $count ->
        [one] { $count } inscription
        [many] { $count } d’inscriptions
       *[other] { $count } inscriptions
    }
goes-with-it = Vous perdrez : { $responses }
report-reply-help = L’équipe de la Kita examinera cette réponse à votre annonce.
signed-up-unsure = Vous êtes sur la liste, mais peut-être pas avec ces informations. Renvoyez-les par précaution.
note-has-arrived = Votre envoi précédent est bien arrivé et a été publié ainsi. Vos modifications depuis ne sont pas encore enregistrées.
correct-that-note = Mettre à jour cette annonce
pin-as-second = Publier une seconde annonce
note-changed-since = L’annonce a changé depuis que vous avez commencé ce brouillon. La voici telle qu’elle est maintenant :
decide-on-draft = Choisissez d’abord de continuer votre brouillon ou de l’abandonner.
no-edits-left = Cette annonce a déjà été modifiée dix fois. Seule sa durée de publication peut encore changer.
gone-before-date = L’annonce n’est en ligne que jusqu’au { $day } : elle disparaîtra avant la date de l’événement.

## Pictures, PDFs and approval

fold-photos = Photos
take-photo = Prendre une photo
choose-photos = Choisir une photo
choose-files = Choisir un PDF ou une image
no-children-in-pictures = Merci de ne pas montrer d’enfants. Toutes les personnes qui ont le lien peuvent voir les images.
no-more-files = La limite est de { $limit }. Le reste n’a pas été ajouté.
file-description = Que voit-on ? (facultatif)
remove-file = Supprimer
file-too-big = Le fichier dépasse { $limit } Mo. Réduisez sa taille.
file-too-big-for-proxy = Ce serveur n’accepte pas de fichiers aussi lourds. Réduisez la taille du fichier ou prévenez l’exploitant du site.
file-has-not-arrived = Un fichier n’est pas arrivé. Réessayez ou supprimez-le.
pdf-keeps-metadata = Kibo ne peut pas retirer de ce PDF les données cachées, comme son auteur ou le lieu de ses photos. Il est peut-être protégé ou signé. Toute personne qui a le lien peut les lire. Pour l’éviter, imprimez-le dans un nouveau PDF et choisissez celui-ci.
pdf-keeps-metadata-send-again = Un PDF garde ses données cachées. Retirez-le, ou envoyez de nouveau si cela vous convient.
upload-has-lapsed = Ce fichier doit être renvoyé.
choose-file-again = Ce fichier n’est plus là. Supprimez-le et choisissez-le de nouveau.
picture-number = Image { $number }
picture-of = Image { $number } sur { $all }
previous-picture = Précédente
next-picture = Suivante
team-approves-first = Les autres parents ne verront cette annonce qu’une fois validée par l’équipe.
sent-for-approval = Votre annonce attend d’être validée.
note-is-waiting = En attente de validation par l’équipe
note-was-refused = L’équipe n’a pas validé cette annonce. Elle n’est visible que par vous.
place-in-doubt = L’annonce « { $title } » n’est pas en ligne pour le moment. Votre inscription pour « { $label } » ne vaut que si elle revient.

## Waits, translation, paper and a new year

in-minutes = { $count ->
    [one] dans { $count } minute
   *[other] dans { $count } minutes
}
in-hours = { $count ->
    [one] dans { $count } heure
   *[other] dans { $count } heures
}
translate = Traduire
machine-translated = Traduction automatique
show-original = Voir l’original
week-on-paper = La semaine à imprimer
year-on-paper = Les fermetures à imprimer
link-ends = Ce lien ne fonctionne que jusqu’au { $day } inclus. Saisir le nouveau code
link-ends-help = Le code figure sur la nouvelle affiche à la Kita. Vos groupes, annonces, places et notifications sont conservés. Il faudra vous réabonner à l’agenda.
that-is-the-old-link = C’est encore l’ancien code. Le nouveau figure sur la nouvelle affiche.

## Cards and absences

my-children = Mes enfants
absent-report = Signaler une absence
absent-who = Qui ?
absent-when = Quand ?
absent-other-days = Autres jours
absent-first-day = Premier jour
absent-last-day = Dernier jour
absent-why = Pourquoi ?
absent-ill = Malade
absent-holiday = Vacances
absent-other = Autre
absent-with-message = Avec un message
absent-message-help = Vous n’avez pas à nommer la maladie.
private-to-child = Seules l’équipe et les personnes qui ont la carte de votre enfant le voient.
absent-consent = En l’envoyant, vous acceptez que la Kita le conserve jusqu’à 30 jours après.
absent-send = Envoyer
absent-child-missing = Choisissez un enfant.
absent-already = Déjà signalé pour { $name } : { $absence }
absent-arrived = Votre message est bien arrivé.
absent-not-arrived = { $names } : ce n’est PAS arrivé. Merci de téléphoner à la Kita.
absent-unseen = Message reçu par la Kita
absent-seen = Vu par l’équipe
absent-by-team = Saisi par l’équipe
absent-change = Modifier
absent-change-title = Modifier l’absence
absent-withdraw = Retirer l’absence
absent-withdraw-help = L’équipe attendra alors { $name } comme d’habitude.
absent-withdrawn = L’absence est retirée.
to-childs-kita = Vers la Kita de cet enfant
note-is-public = Toutes les personnes qui ont le lien lisent votre annonce. Votre enfant est malade ? Dites-le seulement à l’équipe :
my-cards = Cartes
enter-card = Saisir la carte de votre enfant
enter-card-help = Avec la carte de votre Kita, vous pouvez signaler ici l’absence de votre enfant. Saisissez son code ou collez son adresse.
code-on-card = Code sur la carte
keep-card = Ajouter
card-added = La carte est ajoutée.
card-incomplete = Ce n’est pas le code d’une carte. Il compte { $length } lettres et chiffres.
card-dead = Cette carte n’est pas valable. Vérifiez le code ou demandez une nouvelle carte à l’équipe de la Kita.
card-not-kept = Ce navigateur ne peut pas conserver la carte. Ouvrez-la dans votre navigateur habituel, hors navigation privée.
card-has-ended = Une carte de cet appareil n’est plus valable. L’équipe de la Kita peut vous en donner une nouvelle. D’ici là, merci de téléphoner si votre enfant est absent.
forget-card = Retirer
forget-card-help = Cet appareil oublie la carte et l’enfant. La carte reste valable, et les absences signalées sont conservées.
card-forgotten = La carte est retirée de cet appareil.
install-needs-card = Saisissez-y de nouveau le code de la carte de votre enfant.
council-band = Du conseil des parents

## Questions, appointments and messages for a child

only-with-card = Réservé aux familles qui ont une carte
asks-consent = Autorisation
asks-emergency-care = Accueil d’urgence
asks-holiday-care = Accueil pendant les vacances
asks-own = Une question pour chaque enfant
answer-until = Réponse d’ici { $day }
answers-closed = Le délai est passé.
asked-anew = L’annonce a changé. Les réponses précédentes ne comptent plus. Merci de la relire.
answer-by-card = Répondez avec la carte de votre enfant, ou prévenez l’équipe.
no-answer-yet = Pas de réponse
answer-missing-for = Merci de répondre pour { $names }
give-answer = Répondre
own-answer-for = Réponse pour { $name }
own-answer-so-far = Jusqu’ici : { $answer }
own-answer-arrived = Votre réponse est bien arrivée.
own-comment = Remarque
choose-one = Choisissez une réponse
choose-several = Choisissez-en une ou plusieurs
care-on-which-days = Quels jours votre enfant vient-il ?
care-on-all-days = Tous les jours
care-days-help = Si vous n’avez pas besoin d’accueil, envoyez sans cocher de jour.
no-care-needed = Pas besoin d’accueil
places-not-given-yet = L’équipe n’a pas encore décidé.
child-has-place = { $name } a une place.
child-has-no-place = Il n’y a malheureusement pas de place pour { $name }.
seen-for-children = Marqué comme vu pour { $names }.
childs-appointment = Rendez-vous pour { $name } : { $time }
book = Réserver
unbook = Annuler
booked = Le rendez-vous est réservé.
unbooked = Le rendez-vous est annulé.
booked-another-meanwhile = Votre enfant a entre-temps un autre rendez-vous. Il est maintenu.
family-thread-of = Messages : { $name }
family-thread-readers = L’équipe du groupe le lit, ainsi que toute personne qui a une carte pour { $name }.
not-for-emergencies = Pas pour les urgences : dans ce cas, téléphonez.
family-thread-closed = Dans cette Kita, on peut seulement répondre à un message de l’équipe. Veuillez téléphoner.
say-picked-up-by-another = Aujourd’hui, quelqu’un d’autre vient chercher l’enfant.
say-comes-later = Nous arriverons plus tard aujourd’hui.
say-please-call = Merci d’appeler.
arrived-at-kita = Reçu par la Kita
read-by-team = Lu par l’équipe
message-from-team = Un message de l’équipe
message-unconfirmed = Votre message n’est peut-être pas arrivé. Renvoyez-le, ou téléphonez.
