## Kinds

title-for-group = { $title } ({ $group })
closed-title = Przedszkole zamknięte
closing-early-title = Zamykamy wcześniej
reduced-care-title = Ograniczona opieka
illness-title = W przedszkolu: { $illness }
outing-title = Wycieczka
parents-evening-title = Zebranie rodziców
please-bring-title = Prosimy przynieść
closed-text = W tym czasie nie zapewniamy opieki.
closing-early-text = Prosimy odebrać dziecko do podanej godziny.
reduced-care-text = Możemy zaopiekować się tylko niewielką liczbą dzieci. Prosimy w miarę możliwości zostawić dziecko w domu.
outing-text = Wybieramy się na wycieczkę. Prosimy przyjść punktualnie i ubrać dziecko odpowiednio do pogody.
parents-evening-text = Serdecznie zapraszamy wszystkich rodziców.

## Illnesses. When a child may return is for the Kita and a doctor to say

illness-lice = wszawica
illness-stomach-bug = infekcja żołądkowo-jelitowa
illness-scarlet-fever = szkarlatyna
illness-chickenpox = ospa wietrzna
illness-hand-foot-mouth = bostonka (choroba dłoni, stóp i jamy ustnej)
illness-conjunctivitis = zapalenie spojówek
illness-flu = grypa
illness-covid = COVID-19
illness-fifth-disease = rumień zakaźny
illness-whooping-cough = krztusiec
illness-worms = owsiki
illness-scabies = świerzb
illness-check-the-hair = Prosimy sprawdzić dziś włosy dziecka i dać nam znać, jeśli będą w nich wszy lub gnidy.
illness-watch-for-signs = Prosimy zwracać uwagę na objawy. Jeśli dziecko je ma, prosimy zostawić je w domu i dać nam znać.

## What to bring

item-rain-gear = strój przeciwdeszczowy
item-rubber-boots = kalosze
item-spare-clothes = ubranie na zmianę
item-warm-clothes = ciepłe ubranie
item-sun-hat = kapelusz od słońca
item-sunscreen = krem z filtrem
item-nappies = pieluchy
item-slippers = kapcie
item-sports-kit = strój gimnastyczny
item-swimwear = strój kąpielowy
item-packed-lunch = prowiant
item-water-bottle = bidon
items-to-bring = Dziecko powinno mieć ze sobą: { $items }.

## Answers and messages

answer-yes = Tak
answer-no = Nie
answer-needs-place = Potrzebujemy miejsca
answer-can-manage = W razie potrzeby poradzimy sobie bez miejsca
answer-stays-home = Zostajemy w domu
message-picked-up-by-another = Dziś dziecko odbierze ktoś inny.
message-comes-later = Dziś przyjdziemy później.
message-nappies-missing = Brakuje pieluch. Prosimy przynieść nowe.
message-spare-clothes-missing = Brakuje ubrań na zmianę. Prosimy przynieść nowe.
message-please-call = Prosimy o telefon.
