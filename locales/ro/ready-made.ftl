## Kinds

title-for-group = { $title } ({ $group })
closed-title = Grădinița este închisă
closing-early-title = Închidem mai devreme
reduced-care-title = Primim mai puțini copii
illness-title = Cazuri în grădiniță: { $illness }
outing-title = Excursie
parents-evening-title = Ședință cu părinții
please-bring-title = Vă rugăm să aduceți
closed-text = În această perioadă nu primim copii.
closing-early-text = Vă rugăm să vă luați copilul până la această oră.
reduced-care-text = Putem avea grijă doar de câțiva copii. Vă rugăm să vă țineți copilul acasă, dacă se poate.
outing-text = Mergem în excursie. Vă rugăm să veniți la timp și să vă îmbrăcați copilul potrivit vremii.
parents-evening-text = Îi invităm cu drag pe toți părinții.

## Illnesses. When a child may return is for the Kita and a doctor to say

illness-lice = păduchi de cap
illness-stomach-bug = gastroenterită
illness-scarlet-fever = scarlatină
illness-chickenpox = varicelă
illness-hand-foot-mouth = boala mână-gură-picior
illness-conjunctivitis = conjunctivită
illness-flu = gripă
illness-covid = COVID-19
illness-fifth-disease = eritem infecțios (boala a cincea)
illness-whooping-cough = tuse convulsivă
illness-worms = oxiuri
illness-scabies = scabie
illness-check-the-hair = Vă rugăm să verificați azi părul copilului și să ne anunțați dacă găsiți păduchi sau lindini.
illness-watch-for-signs = Vă rugăm să urmăriți dacă apar simptome. Dacă da, țineți copilul acasă și anunțați-ne.

## What to bring

item-rain-gear = haine de ploaie
item-rubber-boots = cizme de cauciuc
item-spare-clothes = haine de schimb
item-warm-clothes = haine groase
item-sun-hat = o pălărie de soare
item-sunscreen = cremă de protecție solară
item-nappies = scutece
item-slippers = papuci de interior
item-sports-kit = echipament de sport
item-swimwear = costum de baie
item-packed-lunch = mâncare la pachet
item-water-bottle = o sticlă de apă
items-to-bring = Copilul are nevoie de: { $items }.

## Answers and messages

answer-yes = Da
answer-no = Nu
answer-needs-place = Avem nevoie de un loc
answer-can-manage = La nevoie ne descurcăm și fără loc
answer-stays-home = Rămânem acasă
message-picked-up-by-another = Astăzi altcineva ia copilul.
message-comes-later = Astăzi venim mai târziu.
message-nappies-missing = Lipsesc scutecele. Vă rugăm să mai aduceți.
message-spare-clothes-missing = Lipsesc hainele de schimb. Vă rugăm să aduceți.
message-please-call = Vă rugăm să sunați.
