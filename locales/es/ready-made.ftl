## Kinds

title-for-group = { $title } ({ $group })
closed-title = Kita cerrada
closing-early-title = Cerramos antes
reduced-care-title = Servicios mínimos
illness-title = Casos en la Kita: { $illness }
outing-title = Excursión
parents-evening-title = Reunión de familias
please-bring-title = Hay que traer
closed-text = Durante este tiempo no hay servicio.
closing-early-text =
    { $formal ->
        [yes] Por favor, recoja a su hijo o hija a esta hora como muy tarde.
       *[no] Por favor, recoge a tu peque a esta hora como muy tarde.
    }
reduced-care-text =
    { $formal ->
        [yes] Solo podemos atender a un grupo reducido. Si es posible, le pedimos que su hijo o hija se quede en casa.
       *[no] Solo podemos atender a un grupo reducido. Si es posible, te pedimos que tu peque se quede en casa.
    }
outing-text =
    { $formal ->
        [yes] Nos vamos de excursión. Por favor, llegue puntual y vista a su hijo o hija según el tiempo que haga.
       *[no] Nos vamos de excursión. Por favor, llega puntual y viste a tu peque según el tiempo que haga.
    }
parents-evening-text = Invitamos con mucho gusto a todas las familias.

## Illnesses. When a child may return is for the Kita and a doctor to say

illness-lice = piojos
illness-stomach-bug = gastroenteritis
illness-scarlet-fever = escarlatina
illness-chickenpox = varicela
illness-hand-foot-mouth = enfermedad mano-pie-boca
illness-conjunctivitis = conjuntivitis
illness-flu = gripe
illness-covid = covid
illness-fifth-disease = eritema infeccioso
illness-whooping-cough = tosferina
illness-worms = lombrices (oxiuros)
illness-scabies = sarna
illness-check-the-hair =
    { $formal ->
        [yes] Por favor, revise hoy el pelo de su hijo o hija y avísenos si encuentra piojos o liendres.
       *[no] Por favor, revisa hoy el pelo de tu peque y avísanos si encuentras piojos o liendres.
    }
illness-watch-for-signs =
    { $formal ->
        [yes] Por favor, preste atención a los síntomas. Si su hijo o hija tiene alguno, que se quede en casa, y avísenos.
       *[no] Por favor, presta atención a los síntomas. Si tu peque tiene alguno, que se quede en casa, y avísanos.
    }

## What to bring

item-rain-gear = ropa de lluvia
item-rubber-boots = botas de agua
item-spare-clothes = ropa de recambio
item-warm-clothes = ropa de abrigo
item-sun-hat = un gorro para el sol
item-sunscreen = crema solar
item-nappies = pañales
item-slippers = zapatillas de casa
item-sports-kit = ropa de deporte
item-swimwear = ropa de baño
item-packed-lunch = comida para llevar
item-water-bottle = una botella de agua
items-to-bring =
    { $formal ->
        [yes] Su hijo o hija necesita: { $items }.
       *[no] Tu peque necesita: { $items }.
    }

## Answers and messages

answer-yes = Sí
answer-no = No
answer-needs-place = Necesitamos una plaza
answer-can-manage = Si hace falta, nos arreglamos sin plaza
answer-stays-home = Nos quedamos en casa
message-picked-up-by-another = Hoy viene otra persona a recoger.
message-comes-later = Hoy llegaremos más tarde.
message-nappies-missing = Faltan pañales. Por favor, traed más.
message-spare-clothes-missing = Falta ropa de recambio. Por favor, traed más.
message-please-call = Por favor, llamad.
