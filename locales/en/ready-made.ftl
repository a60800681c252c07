### Ready-made notices. The apps add their dates and times.

## Kinds

title-for-group = { $title } ({ $group })
closed-title = Kita closed
closing-early-title = Closing early
reduced-care-title = Reduced care
illness-title = Going round: { $illness }
outing-title = Outing
parents-evening-title = Parents’ evening
please-bring-title = Please bring
closed-text = There is no care during this time.
closing-early-text = Please pick your child up by this time.
reduced-care-text = We can look after only a few children. Please keep your child at home if you can.
outing-text = We are going on an outing. Please come on time, and dress your child for the weather.
parents-evening-text = All parents are warmly invited.

## Illnesses. When a child may return is for the Kita and a doctor to say

illness-lice = head lice
illness-stomach-bug = stomach bug
illness-scarlet-fever = scarlet fever
illness-chickenpox = chickenpox
illness-hand-foot-mouth = hand, foot and mouth disease
illness-conjunctivitis = conjunctivitis
illness-flu = flu
illness-covid = Covid
illness-fifth-disease = slapped cheek
illness-whooping-cough = whooping cough
illness-worms = threadworms
illness-scabies = scabies
illness-check-the-hair = Please check your child’s hair today, and tell us if you find lice or nits.
illness-watch-for-signs = Please watch for signs of it. If your child has any, keep them at home and tell us.

## What to bring

item-rain-gear = rain gear
item-rubber-boots = rubber boots
item-spare-clothes = spare clothes
item-warm-clothes = warm clothes
item-sun-hat = a sun hat
item-sunscreen = sun cream
item-nappies = nappies
item-slippers = slippers
item-sports-kit = sports kit
item-swimwear = swimwear
item-packed-lunch = a packed lunch
item-water-bottle = a water bottle
items-to-bring = Your child needs: { $items }.

## Answers and messages

answer-yes = Yes
answer-no = No
answer-needs-place = We need a place
answer-can-manage = We can manage without if need be
answer-stays-home = We are staying home
message-picked-up-by-another = Someone else is picking up today.
message-comes-later = We are coming later today.
message-nappies-missing = Nappies are missing. Please bring more.
message-spare-clothes-missing = Spare clothes are missing. Please bring more.
message-please-call = Please call.
