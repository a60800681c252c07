## Kinds

closed-title = Kita geschlossen
closing-early-title = Wir schließen früher
reduced-care-title = Notbetreuung
illness-title = In der Kita: { $illness }
outing-title = Ausflug
parents-evening-title = Elternabend
please-bring-title = Bitte mitbringen
closed-text = In dieser Zeit gibt es keine Betreuung.
closing-early-text = Bitte holt euer Kind bis zu dieser Uhrzeit ab.
reduced-care-text = Wir können nur wenige Kinder betreuen. Bitte lasst euer Kind zu Hause, wenn es geht.
outing-text = Wir machen einen Ausflug. Bitte kommt pünktlich und zieht euer Kind dem Wetter entsprechend an.
parents-evening-text = Wir laden alle Eltern herzlich ein.

## Illnesses. When a child may return is for the Kita and a doctor to say

illness-lice = Kopfläuse
illness-stomach-bug = Magen-Darm-Infekt
illness-scarlet-fever = Scharlach
illness-chickenpox = Windpocken
illness-hand-foot-mouth = Hand-Fuß-Mund-Krankheit
illness-conjunctivitis = Bindehautentzündung
illness-flu = Grippe
illness-covid = Corona
illness-fifth-disease = Ringelröteln
illness-whooping-cough = Keuchhusten
illness-worms = Madenwürmer
illness-scabies = Krätze
illness-check-the-hair = Bitte untersucht heute die Haare eures Kindes und sagt uns Bescheid, wenn ihr Läuse oder Nissen findet.
illness-watch-for-signs = Bitte achtet auf Anzeichen. Wenn euer Kind welche hat, lasst es zu Hause und sagt uns Bescheid.

## What to bring

item-rain-gear = Regensachen
item-rubber-boots = Gummistiefel
item-spare-clothes = Wechselkleidung
item-warm-clothes = warme Kleidung
item-sun-hat = einen Sonnenhut
item-sunscreen = Sonnencreme
item-nappies = Windeln
item-slippers = Hausschuhe
item-sports-kit = Turnsachen
item-swimwear = Badesachen
item-packed-lunch = Proviant
item-water-bottle = eine Trinkflasche
item-separator = ,{ " " }
items-to-bring = Euer Kind braucht: { $items }.
