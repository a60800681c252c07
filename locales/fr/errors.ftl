## Any request

suspicious = Cela n’a pas fonctionné. Rechargez la page et réessayez.
kita-paused = Les tableaux de cette Kita sont en pause. Les annonces restent lisibles, mais on ne peut rien ajouter.
board-read-only = L’équipe a mis ce tableau en lecture seule.
not-found = Cela n’existe pas, ou plus.
duplicate-note = Une annonce avec ce texte est déjà sur ce tableau.
already-reported = Cette annonce a déjà été signalée. L’équipe est au courant.
unavailable = Kibo est indisponible pour le moment. Réessayez dans un instant.
too-many-attempts = Trop de tentatives en peu de temps. Réessayez dans { $wait }.
quota-used-up = Il y a plus d’activité que d’habitude en ce moment. Réessayez dans { $wait }.
operator-reports-exhausted = Plus aucun signalement ne peut être envoyé à l’exploitant du site aujourd’hui. Signalez sans cette option ou écrivez à { $address }.

## Typed text

text-empty = Ce champ ne peut pas rester vide.
text-too-long = C’est trop long : { $limit } caractères au maximum.
text-too-many-marks = Un caractère porte trop d’accents ou de signes ajoutés.
address-invalid = Ce n’est pas une adresse e-mail de la forme nom@example.org.
address-without-ending = Il manque la fin de cette adresse e-mail, par exemple .de ou .com.

## The API

request-too-large = La requête dépasse { $limit } Kio.
request-too-slow = La requête n’est pas arrivée dans les { $seconds } secondes. Réessayez.

## Notes and notices

day-too-far-ahead = Ce jour est dans plus de deux ans.
day-in-the-past = Ce jour est déjà passé.
expiry-too-late = Une annonce peut rester en ligne { $days } jours au maximum.
too-many-edits = Une annonce peut être modifiée { $limit } fois au maximum.
too-many-tabs = Une liste peut avoir { $limit } lignes au maximum.
tab-places-invalid = Une ligne compte de 1 à { $limit } places.
tab-full = Toutes les places sont déjà prises.

## Notifications

push-service-unknown = Kibo ne connaît pas le service de notifications de ce navigateur.
too-many-subscribers = Ce tableau ne peut pas envoyer de notifications à davantage d’appareils.

## Reports

report-needs-explanation = Expliquez à l’exploitant du site pourquoi ce contenu est illégal.
report-needs-sender = L’exploitant du site a besoin d’un nom et d’une adresse e-mail pour répondre.
report-needs-good-faith = Confirmez de bonne foi que les informations sont exactes et complètes.

## A wait, in the form that follows “in”

wait-minutes =
    { $count ->
        [one] { $count } minute
        [many] { $count } de minutes
       *[other] { $count } minutes
    }
wait-hours =
    { $count ->
        [one] { $count } heure
        [many] { $count } d’heures
       *[other] { $count } heures
    }

## Dates and responses

event-needs-start-time = Avec une heure de fin, il faut aussi une heure de début.
event-ends-before-it-begins = La fin doit venir après le début.
poll-closed = Ce sondage est terminé.
poll-option-unknown = Cette réponse ne figure plus dans le sondage. Choisissez de nouveau.
poll-takes-one-option = Ce sondage n’accepte qu’une seule réponse.
too-many-responses = Il y a déjà trop de réponses ici. Prévenez l’équipe de la Kita.
appointment-has-passed = Ce rendez-vous est déjà passé.
note-takes-no-replies = On ne peut pas répondre à cette annonce.
note-changed-meanwhile = L’annonce a changé entre-temps. Cette modification n’a pas été enregistrée.
tab-places-below-taken = Places déjà prises pour « { $label } » : { $taken }. Pour en mettre moins, il faut d’abord en libérer.

## Pictures and PDFs

file-empty = Le fichier est vide. Choisissez-le de nouveau.
file-too-large = Le fichier dépasse { $limit } Mo. Réduisez sa taille.
file-has-too-many-pixels = L’image a trop de pixels : la limite est de { $limit } mégapixels et de 20 000 pixels par côté. Réduisez sa taille.
file-too-demanding = L’ouverture de ce fichier demande trop de mémoire ou de temps. Réenregistrez-le, ou faites-en une capture d’écran.
file-damaged = Le fichier est incomplet ou endommagé. Réenregistrez-le, puis choisissez-le de nouveau.
file-is-no-picture = Seules les images JPEG, PNG et WebP sont acceptées ici. Une photo ou une capture d’écran convient aussi.
file-is-no-pdf = Ce fichier se présente comme un PDF, mais c’est une image. Enregistrez-le comme image.
upload-broke-off = L’envoi a été interrompu. Réessayez.
upload-too-slow = Le fichier n’est pas arrivé dans les { $seconds } secondes. Réessayez avec une meilleure connexion.
upload-gone = Un fichier n’est plus là, ou appartient déjà à une autre publication. Supprimez-le et ajoutez-le de nouveau.
too-many-files = Trop de fichiers : { $limit } au maximum.
description-without-file = Il y a plus de descriptions que de fichiers.
board-takes-no-photos = L’équipe a désactivé les photos sur ce tableau. Vous pouvez publier sans photo.
pictures-used-up = Beaucoup de photos ont déjà été envoyées ici aujourd’hui. Réessayez dans { $wait } ou publiez sans photo.
parents-pictures-full = L’espace photos de cette Kita est plein. Vous pouvez publier sans photo, et l’équipe peut libérer de l’espace.
server-files-full = L’espace de stockage de ce serveur est plein. Vous pouvez publier sans fichier. Prévenez l’exploitant du site.

## Translation

not-translated = La traduction ne fonctionne pas pour le moment. Réessayez plus tard.
translations-used-up = Beaucoup de textes ont déjà été traduits ici aujourd’hui. Réessayez dans { $wait }.
months-translations-used-up = Les traductions de ce mois sont épuisées.

## Cards and absences

card-unknown = Cette carte n’est pas valable. Vérifiez le code ou demandez une nouvelle carte à l’équipe de la Kita.
absence-ends-before-it-begins = Le dernier jour ne peut pas précéder le premier.
absence-too-long = Une absence dure au plus { $limit } jours.
absence-too-far-ahead = Ce jour est dans plus d’un an.
absence-was-withdrawn = Cette absence a été retirée entre-temps.
absence-changed-meanwhile = Cette absence a été modifiée entre-temps. Veuillez la consulter à nouveau.
too-many-absences = On peut signaler à l’avance au plus { $limit } absences par enfant.
too-many-cards-at-once = Un appareil accepte au plus { $limit } cartes.

## Questions and messages

question-closed = Le délai pour répondre à cette question est passé.
question-changed-meanwhile = Cette question a été modifiée entre-temps. Veuillez la relire.
answer-option-unknown = Cette réponse n’est pas proposée. Veuillez choisir à nouveau.
answer-needs-option = Veuillez choisir une réponse.
answer-takes-one-option = Cette question n’accepte qu’une seule réponse.
consent-needs-name = Veuillez indiquer le nom de la personne qui répond.
team-starts-threads = Dans cette Kita, on peut seulement répondre à un message de l’équipe. Veuillez téléphoner.
