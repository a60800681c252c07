## Kinds

title-for-group = { $title } ({ $group })
closed-title = Kita kapalı
closing-early-title = Erken kapanıyoruz
reduced-care-title = Kısıtlı bakım
illness-title = Kita’da görüldü: { $illness }
outing-title = Gezi
parents-evening-title = Veli toplantısı
please-bring-title = Lütfen getirin
closed-text = Bu süre boyunca bakım hizmeti verilmeyecek.
closing-early-text = Lütfen çocuğunuzu bu saate kadar alın.
reduced-care-text = Yalnızca az sayıda çocuğa bakabiliyoruz. Mümkünse lütfen çocuğunuzu evde tutun.
outing-text = Geziye gidiyoruz. Lütfen zamanında gelin ve çocuğunuzu havaya uygun giydirin.
parents-evening-text = Tüm veliler davetlidir.

## Illnesses. When a child may return is for the Kita and a doctor to say

illness-lice = baş biti
illness-stomach-bug = mide-bağırsak enfeksiyonu
illness-scarlet-fever = kızıl
illness-chickenpox = suçiçeği
illness-hand-foot-mouth = el, ayak ve ağız hastalığı
illness-conjunctivitis = göz nezlesi
illness-flu = grip
illness-covid = Covid-19
illness-fifth-disease = beşinci hastalık
illness-whooping-cough = boğmaca
illness-worms = kıl kurdu
illness-scabies = uyuz
illness-check-the-hair = Lütfen bugün çocuğunuzun saçını kontrol edin; bit veya sirke bulursanız bize haber verin.
illness-watch-for-signs = Lütfen belirtilere dikkat edin. Çocuğunuzda belirti varsa evde tutun ve bize haber verin.

## What to bring

item-rain-gear = yağmurluk
item-rubber-boots = yağmur çizmesi
item-spare-clothes = yedek kıyafet
item-warm-clothes = kalın giysi
item-sun-hat = güneş şapkası
item-sunscreen = güneş kremi
item-nappies = bebek bezi
item-slippers = ev ayakkabısı
item-sports-kit = spor kıyafeti
item-swimwear = mayo
item-packed-lunch = beslenme
item-water-bottle = suluk
items-to-bring = Çocuğunuz için gerekenler: { $items }.

## Answers and messages

answer-yes = Evet
answer-no = Hayır
answer-needs-place = Yere ihtiyacımız var
answer-can-manage = Gerekirse yer olmadan da idare ederiz
answer-stays-home = Evde kalıyoruz
message-picked-up-by-another = Bugün çocuğu başka biri alacak.
message-comes-later = Bugün daha geç geleceğiz.
message-nappies-missing = Bebek bezi kalmadı. Lütfen yenilerini getirin.
message-spare-clothes-missing = Yedek kıyafet kalmadı. Lütfen yenilerini getirin.
message-please-call = Lütfen arayın.
