## Kinds

title-for-group = { $title } ({ $group })
closed-title = Kita fermée
closing-early-title = Nous fermons plus tôt
reduced-care-title = Accueil réduit
illness-title = Cas à la Kita : { $illness }
outing-title = Sortie
parents-evening-title = Réunion de parents
please-bring-title = À apporter
closed-text = Les enfants ne sont pas accueillis pendant cette période.
closing-early-text = Merci de venir chercher votre enfant au plus tard à cette heure.
reduced-care-text = Nous ne pouvons accueillir que quelques enfants. Merci de garder votre enfant à la maison si possible.
outing-text = Nous partons en sortie. Merci d’arriver à l’heure et d’habiller votre enfant selon la météo.
parents-evening-text = Tous les parents sont chaleureusement invités.

## Illnesses. When a child may return is for the Kita and a doctor to say

illness-lice = poux
illness-stomach-bug = gastro-entérite
illness-scarlet-fever = scarlatine
illness-chickenpox = varicelle
illness-hand-foot-mouth = syndrome pieds-mains-bouche
illness-conjunctivitis = conjonctivite
illness-flu = grippe
illness-covid = Covid
illness-fifth-disease = cinquième maladie
illness-whooping-cough = coqueluche
illness-worms = oxyures (vers)
illness-scabies = gale
illness-check-the-hair = Merci d’examiner aujourd’hui les cheveux de votre enfant et de nous prévenir si vous trouvez des poux ou des lentes.
illness-watch-for-signs = Merci de surveiller les symptômes. S’il y en a, gardez votre enfant à la maison et prévenez-nous.

## What to bring

item-rain-gear = des vêtements de pluie
item-rubber-boots = des bottes en caoutchouc
item-spare-clothes = des vêtements de rechange
item-warm-clothes = des vêtements chauds
item-sun-hat = un chapeau de soleil
item-sunscreen = de la crème solaire
item-nappies = des couches
item-slippers = des chaussons
item-sports-kit = une tenue de sport
item-swimwear = un maillot de bain
item-packed-lunch = un pique-nique
item-water-bottle = une gourde
items-to-bring = À prévoir pour votre enfant : { $items }.

## Answers and messages

answer-yes = Oui
answer-no = Non
answer-needs-place = Nous avons besoin d’une place
answer-can-manage = Au besoin, nous pouvons nous en passer
answer-stays-home = Nous restons à la maison
message-picked-up-by-another = Aujourd’hui, quelqu’un d’autre vient chercher l’enfant.
message-comes-later = Nous arriverons plus tard aujourd’hui.
message-nappies-missing = Il manque des couches. Merci d’en apporter.
message-spare-clothes-missing = Il manque des vêtements de rechange. Merci d’en apporter.
message-please-call = Merci d’appeler.
