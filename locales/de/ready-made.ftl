## Kinds

title-for-group = { $title } ({ $group })
closed-title = Kita geschlossen
closing-early-title = Wir schließen früher
reduced-care-title = Notbetreuung
illness-title = In der Kita: { $illness }
outing-title = Ausflug
parents-evening-title = Elternabend
please-bring-title = Bitte mitbringen
closed-text = In dieser Zeit gibt es keine Betreuung.
closing-early-text =
    { $formal ->
        [yes] Bitte holen Sie Ihr Kind bis zu dieser Uhrzeit ab.
       *[no] Bitte holt euer Kind bis zu dieser Uhrzeit ab.
    }
reduced-care-text =
    { $formal ->
        [yes] Wir können nur wenige Kinder betreuen. Bitte lassen Sie Ihr Kind zu Hause, wenn es geht.
       *[no] Wir können nur wenige Kinder betreuen. Bitte lasst euer Kind zu Hause, wenn es geht.
    }
outing-text =
    { $formal ->
        [yes] Wir machen einen Ausflug. Bitte kommen Sie pünktlich und ziehen Sie Ihr Kind dem Wetter entsprechend an.
       *[no] Wir machen einen Ausflug. Bitte kommt pünktlich und zieht euer Kind dem Wetter entsprechend an.
    }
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
illness-check-the-hair =
    { $formal ->
        [yes] Bitte untersuchen Sie heute die Haare Ihres Kindes und sagen Sie uns Bescheid, wenn Sie Läuse oder Nissen finden.
       *[no] Bitte untersucht heute die Haare eures Kindes und sagt uns Bescheid, wenn ihr Läuse oder Nissen findet.
    }
illness-watch-for-signs =
    { $formal ->
        [yes] Bitte achten Sie auf Anzeichen. Wenn Ihr Kind welche hat, lassen Sie es zu Hause und sagen Sie uns Bescheid.
       *[no] Bitte achtet auf Anzeichen. Wenn euer Kind welche hat, lasst es zu Hause und sagt uns Bescheid.
    }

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
items-to-bring =
    { $formal ->
        [yes] Ihr Kind braucht: { $items }.
       *[no] Euer Kind braucht: { $items }.
    }

## Answers and messages

answer-yes = Ja
answer-no = Nein
answer-needs-place = Wir brauchen einen Platz
answer-can-manage = Notfalls geht es ohne Platz
answer-stays-home = Wir bleiben zu Hause
message-picked-up-by-another = Heute holt jemand anderes ab.
message-comes-later = Wir kommen heute später.
message-nappies-missing = Es fehlen Windeln. Bitte neue mitbringen.
message-spare-clothes-missing = Es fehlt Wechselkleidung. Bitte neue mitbringen.
message-please-call = Bitte anrufen.
