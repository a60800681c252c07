## Shared with the staff app, so these address nobody

language-switch = Dil
imprint = Künye
terms = Kullanım koşulları
accessibility = Erişilebilirlik
privacy = Gizlilik
close = Kapat
cancel = Vazgeç
loading = Yükleniyor …
try-again = Tekrar dene
unreachable = Bağlantı yok. Lütfen birazdan tekrar dene.
optional = isteğe bağlı
characters-left = Kalan karakter: { $count }
characters-over = Fazla karakter: { $count }
info = Bilgi
offer = Veriyorum
wanted = Arıyorum
lost-and-found = Kayıp eşya
event = Etkinlik
help = Yardım
edited = düzenlendi
until = son gün: { $day }
from-team = Kita ekibinden
date = Tarih
time = Saat
tab-label = Ne için
tab-label-missing = Listenin bir satırında ne için olduğu yazmıyor.
tab-places = Kişi
add-tab = Satır ekle
remove-tab = Satırı kaldır
places-free = { $count } yer boş
tab-full = doldu
reason-spam = Spam veya reklam
reason-offensive = Hakaret içeriyor veya kırıcı
reason-personal-data = Başkalarının özel bilgilerini paylaşıyor
reason-illegal = Yasa dışı
reason-child-abuse = Çocuğun cinsel istismarı
reason-other = Başka bir şey

## The board

boards = Panolar
filter = Kategoriye göre süz
all = Tümü
older-notes = Daha eski notları yükle
older-notes-came =
    { $count ->
        [0] Daha eski not yok.
       *[other] { $count } eski not yüklendi.
    }
no-match-title = Bu türde not yok
no-match = Başka bir kategoriyi veya “Tümü”nü seç.
empty-title = Burada henüz bir şey yok
empty = Verecek lastik çizmen mi var? Bere mi kayboldu? İlk notu sen as, hesap gerekmez.
empty-and-closed = Daha sonra yine bak.
paused = Panolar şu an duraklatıldı. Her şeyi okuyabilir ve kendi notlarını kaldırabilirsin, ama yeni not asamaz ve ekibe bir şey gönderemezsin.
read-only = Burada şu an yalnızca okuyabilir ve kendi notlarını kaldırabilirsin. Kita ekibi böyle ayarladı.
no-boards-title = Henüz pano yok
no-boards = Bağlantın doğru, ama Kita ekibi henüz bir pano oluşturmadı.
board-gone-title = Bu pano artık yok
board-gone = Kita’nın diğer panolarını yukarıda bulabilirsin.
dead-link-title = Bu bağlantı çalışmıyor
dead-link = Bir kısmı eksik olabilir veya Kita’nın yeni bir bağlantısı vardır. Kita ekibine sorman yeterli.
not-loaded-title = Pano şu an yüklenemiyor
stale = Pano şu an güncellenemiyor. Son hâlini görüyorsun.

## The form

pin = Not as
new-note = Yeni not
category = Konu ne?
title = Başlık
text = Metin
author = Adın
contact = Telefon veya e-posta
contact-hint = Bunu bağlantıya sahip olan herkes görür.
expires-on = Son gün
submit = Panoya as
sending = Gönderiliyor …
discard = Sil
draft-restored = Taslağın hâlâ burada.
text-is-kept = Yazdıkların kaybolmaz.
title-missing = Lütfen notuna bir başlık yaz.
too-long = “{ $field }” çok uzun. En fazla { $limit } karakter sığar.
must-wait = Az önce çok fazla not geldi. Notunu { $when } asabilirsin.
pinned = Notun asıldı.

## Own notes

yours = Senin notun
edit = Düzenle
edit-title = Notu düzenle
save = Kaydet
saved = Değişikliğin kaydedildi.
day-missing = Lütfen bir gün seç.
remove = Kaldır
remove-title = Not kaldırılsın mı?
remove-warning = Not herkes için silinir ve geri getirilemez.
removed = Notun kaldırıldı.
private-link = Özel bağlantı
private-link-help = Bu bağlantı bugünkü gruplarını, notlarını, yerlerini ve oylarını başka bir tarayıcıya taşır. Sakla ve kimseye verme.
forgetful-browser = Bu tarayıcı neyin sana ait olduğunu unutabilir.
copy = Bağlantıyı kopyala
copied = Bağlantı kopyalandı.
copy-by-hand = Lütfen bağlantıyı seçip kendin kopyala.
private-link-dead = Bu not artık asılı değil veya özel bağlantı eksik.

## News from the team, and dates

new-mark = Yeni
notices = Kita ekibinin duyuruları
repeat-weekly = Her hafta, son gün: { $day }
repeat-every = { $weeks } haftada bir, son gün: { $day }
repeat-except = { $days } hariç
add-to-calendar = Takvime ekle

## What unfolds in the form

fold-contact = Ad, iletişim ve yanıtlar
fold-event = Tarih ekle
fold-tabs = Kayıt listesi ekle
fold-expiry = Ne kadar asılı kalsın
tabs-help = Başkaları, örneğin “Kek” veya “Ben alırım” için adını yazar. Adları yalnızca sen ve Kita ekibi görürsünüz.

## Tear-off tabs

take = Adımı yaz
take-help = Adını ve mesajını yalnızca notu asan kişi ve Kita ekibi görür.
message = Mesaj
name-missing = Lütfen adını yaz.
taken = Listeye yazıldın.
your-place = Listedesin
give-back = Adımı sil
give-back-help = Burada adın yazılı. Silersen yerini başkası alabilir.
given-back = Yerin yeniden boşaldı.
no-takers = Henüz kimse yok.
free-place = Yeri boşalt
free-place-warning = { $name } listeden çıkarılacak ve bunu Kibo’da görecek.

## Reports

report = Şikâyet et
report-help = Kita ekibi nota bakacak. Kimin şikâyet ettiğini öğrenmez.
reason = Sorun ne?
reason-missing = Lütfen bir neden seç.
hint = Açıklama
tell-operator = Bu sitenin işletmecisine de yasa dışı içerik olarak bildir
why-illegal = İçerik neden yasa dışı?
email = E-posta adresin
operator-help = Adın ve adresin yalnızca işletmeciye, e-postayla gider.
good-faith = Verdiğim bilgilerin doğru ve eksiksiz olduğuna iyi niyetle inanıyorum.
reported = Teşekkürler. Şikâyetin Kita ekibine ulaştı.
operator-told = İşletmeciye de haber verildi.
operator-not-told = Bildirim kaydedildi, ancak işletmeciye e-posta henüz gönderilmedi.
report-paused = Kita duraklatılmışken buradan şikâyet edemezsin. Lütfen Kita ekibiyle konuş.
write-to-operator = Yasa dışı içerikleri doğrudan işletmeciye yazabilirsin:

## The bell and the home screen

bell-off = Bana haber ver
bell-on = Bildirimler açık
bell-title = Bildirimler
push-denied = Tarayıcın bu sitenin bildirim göndermesine izin vermiyor. Adresin yanındaki site ayarlarından veya telefonunun ayarlarından izin ver, sonra zile yeniden dokun.
push-unsupported = Bu tarayıcı bildirim alamıyor. Bağlantıyı bir sohbetin içinde açtıysan her zamanki tarayıcında aç.
push-failed = Tarayıcın bildirimleri kuramadı. Daha sonra, gizli olmayan bir pencerede tekrar dene.
marks-instead = Henüz görmediklerin yine de “Yeni” olarak işaretlenir.
install-help = iPhone ve iPad’de (iOS 16.4 ve sonrası) bildirimler ancak pano ana ekrandaysa gelir:
install-step-share = Safari’de “Paylaş”a dokun.
install-step-add = “Ana Ekrana Ekle”yi seç.
install-step-open = Panoyu oradan aç ve zile dokun.
new-link = Yeni bağlantı ya da kod
open-link = Aç
new-link-dead = Bu kod çalışmıyor. Eksiksiz mi?

## Dates, polls and appointments

urgent-from-team = Acil · Kita ekibinden
calendar = Takvim
standing-info = Bilgiler
no-dates = Şu anda yaklaşan bir tarih yok.
subscribe = Takvime abone ol
subscribe-help = Bir kez abone olunca ekibin tarihleri takviminde görünür. Değişiklikler kendiliğinden gelir, bazen bir gün sonra.
subscribe-in-app = Takvim uygulamasında aç
subscribe-at-google = Android: Google Takvim’e ekle
subscribe-at-google-help = Telefonda olmazsa bir kez bilgisayarda yap. Sonra takvimi, takvim uygulamasının ayarlarından aç.
subscribe-by-address = Ya da bu adresi takvimine ekle, Google’da “URL’den” bölümünde:
link-title = Bu site açılsın mı?
link-warning = Bu bağlantı Kita ekibinden değil. Şuraya gider:
poll-one = İsimsiz anket
poll-several = İsimsiz anket, birden çok yanıt seçilebilir
voters = { $count } oy
poll-until = son gün { $day }
poll-is-closed = sona erdi
vote = Oy ver
choose-answer = Lütfen bir yanıt seç.
vote-counted = Verdiğin oy sayıldı.
mark-seen = Gördüm
seen-counted = Görüldü olarak sayıldı.
appointment-free = boş
appointment-over = geçti
your-appointment = Randevun: { $time }
swap-help = Önceki randevun boşalır: { $time }
place-lost = “{ $title }”: Artık “{ $tab }” için kayıtlı değilsin. Yerin boşaltıldı veya iptal edildi.
date-moved = “{ $title }” için yeni tarih: { $date }. Kaydın hâlâ geçerli.
date-removed = “{ $title }” için artık bir tarih yok. Kaydın hâlâ geçerli.
responses-closed = Ekip bu panoyu salt okunur yaptı. Şu an katılmak mümkün değil.
check-year = Lütfen yılı kontrol et. Dört haneli olmalı.

## The start page, replies and the search

sections = Bölümler
done = Tamam
go-on-with-mine = Taslağımla devam et
start-tab = Başlangıç
search-tab = Ara
mine-tab = Benim
next-dates = Bugün ve yakında
today = Bugün
tomorrow = Yarın
for-you = Senin için
changed-mark = Değişti
changed-since-sign-up = Burada adın yazılı.
nothing-new = Başka yeni bir şey yok.
also-up = Panodaki diğer notlar
unread-count = { $count } yeni
further = Diğerleri: { $count }
info-tab = Bilgi
notice-menu = Bu duyuru hakkında daha fazlası
other-kitas = Diğer Kitalarım
welcome = Hoş geldin
which-groups = Çocuğun hangi grupta?
want-bell = Yeni bir şey olunca haber almak ister misin?
please-confirm = Lütfen oku ve onayla
please-book = Lütfen bir randevu seç
please-vote = Lütfen oy ver
my-groups = Gruplarım
groups-help = Başlangıç sayfası, takvim ve zil yalnızca bu grupları ve herkes için olanları gösterir. Hiçbiri seçilmezse her şeyi görürsün.
which-board = Hangi panoya?
bell-lost = Bu tarayıcıda bildirimler kapandı. Yeniden açmak için zile dokun.
bell-unconfirmed = Bildirimler: henüz onaylanmadı
bell-silent = Ekip şu panoların bildirimlerini kapattı: { $names }
install-keeps-nothing = Oradaki uygulama gruplarını, notlarını ve yerlerini henüz bilmez. Önce özel bağlantını kopyala, sonra orada “Benim” altına yapıştır.
offline-since = Bağlantı yok. Ekibin duyurularını ve tarihlerini görüyorsun, son durum: { $time }.
updating-since = Son durum: { $time }. Güncelleniyor …
share = Paylaş
share-help = Bu bağlantı Kita’ndaki diğer her şeyi de açar. Yalnızca oradaki ailelere ver.
post-gone-title = Bu artık asılı değil
post-gone = Kaldırılmış ya da süresi dolmuş.
post-needs-card = Ya da yalnızca o gruptaki bir çocuğun kartıyla açılır.
search = Bul
search-label = Tüm notlarda ve duyurularda
nothing-found-title = Bir şey bulunamadı
nothing-found = Daha az kelimeyle ya da kelimenin bir parçasıyla dene.
my-notes = Notlarım
my-places = Adımı yazdıklarım
my-votes = Oylarım
nothing-mine = Notların, yerlerin ve oyların burada görünecek.
other-browser = Başka bir cihaza taşı
other-browser-help = Hesap olmadığı için neyin sana ait olduğunu yalnızca bu tarayıcı bilir. Özel bağlantın bunu taşır.
paste-private-link = Özel bağlantıyı buraya yapıştır
adopt = Aktar
private-link-adopted = Hâlâ asılı olanlar aktarıldı.
private-link-incomplete = Bu özel bağlantı eksik. Lütfen tamamını yeniden kopyala.
reply = Yanıtla
send-reply = Gönder
reply-help = Bunu yalnızca Kita ekibi ve notu asan kişi okur. Buradan geri yazılamaz; sana nasıl ulaşılacağını da yaz.
reply-sent = Yanıtın gönderildi.
allow-replies = Başkaları bana yanıt verebilir
reply-count = { $count } yanıt
sign-up-count = { $count } kayıt
goes-with-it = Bunlar da silinir: { $responses }
report-reply-help = Kita ekibi notuna gelen bu yanıta bakacak.
signed-up-unsure = Adın yazılı, ama belki bu bilgilerle değil. Emin olmak için yeniden gönder.
note-has-arrived = Önceki denemen ulaşmış ve böyle asılı. O zamandan beri değiştirdiklerin henüz kaydedilmedi.
correct-that-note = O notu bununla değiştir
pin-as-second = İkinci not olarak as
note-changed-since = Bu taslağa başladığından beri not değişti. Şu anda böyle:
decide-on-draft = Lütfen önce taslağınla devam edip etmeyeceğine karar ver.
no-edits-left = Bu not on kez değiştirildi. Artık yalnızca ne kadar asılı kalacağı değiştirilebilir.
gone-before-date = Not yalnızca { $day } tarihine kadar asılı kalır, yani kendi tarihinden önce kalkar.

## Pictures, PDFs and approval

fold-photos = Fotoğraflar
take-photo = Fotoğraf çek
choose-photos = Fotoğraf seç
choose-files = PDF veya resim seç
no-children-in-pictures = Lütfen çocukları gösterme. Bağlantıya sahip olan herkes resimleri görebilir.
no-more-files = En fazla { $limit } tane eklenebilir. Diğerleri eklenmedi.
file-description = Ne görünüyor? (isteğe bağlı)
remove-file = Kaldır
file-too-big = Dosya { $limit } MB’tan büyük. Lütfen küçült.
file-too-big-for-proxy = Bu sunucu bu kadar büyük dosyaları kabul etmiyor. Lütfen küçült veya işletmeciye haber ver.
file-has-not-arrived = Bir dosya ulaşmadı. Lütfen tekrar dene veya dosyayı kaldır.
pdf-keeps-metadata = Kibo bu PDF’ten yazarı ya da fotoğrafların çekildiği yer gibi gizli bilgileri kaldıramıyor. Dosya korumalı ya da imzalı olabilir. Bağlantıya sahip olan herkes bunları okuyabilir. Bunu önlemek için yeni bir PDF olarak yazdırıp onu seç.
pdf-keeps-metadata-send-again = Bir PDF gizli bilgilerini koruyor. Lütfen onu kaldır ya da sakıncası yoksa yeniden gönder.
upload-has-lapsed = Bu dosyanın yeniden gönderilmesi gerekiyor.
choose-file-again = Bu dosya artık yok. Lütfen kaldırıp yeniden seç.
picture-number = Resim { $number }
picture-of = Resim { $number }/{ $all }
previous-picture = Önceki
next-picture = Sonraki
team-approves-first = Diğer veliler bu notu ancak ekip onayladıktan sonra görür.
sent-for-approval = Notun onay bekliyor.
note-is-waiting = Ekibin onayı bekleniyor
note-was-refused = Ekip bu notu onaylamadı. Onu yalnızca sen görüyorsun.
place-in-doubt = “{ $title }” şu anda panoda değil. “{ $label }” kaydın yalnızca not geri gelirse geçerli.

## Waits, translation, paper and a new year

in-minutes = { $count ->
    [one] { $count } dakika sonra
   *[other] { $count } dakika sonra
}
in-hours = { $count ->
    [one] { $count } saat sonra
   *[other] { $count } saat sonra
}
translate = Çevir
machine-translated = Makine çevirisi
show-original = Aslını göster
week-on-paper = Haftayı yazdır
year-on-paper = Kapalı günleri yazdır
link-ends = Bu bağlantının son günü: { $day }. Yeni kodu gir
link-ends-help = Kod, Kita’daki yeni afişte yazıyor. Grupların, notların, yerlerin ve bildirimlerin kalır. Takvime yeniden abone olman gerekir.
that-is-the-old-link = Bu hâlâ eski kod. Yenisi yeni afişte yazıyor.

## Cards and absences

my-children = Çocuklarım
absent-report = Devamsızlık bildir
absent-who = Kim?
absent-when = Ne zaman?
absent-other-days = Başka günler
absent-first-day = İlk gün
absent-last-day = Son gün
absent-why = Neden?
absent-ill = Hasta
absent-holiday = Tatil
absent-other = Diğer
absent-with-message = Mesaj ekle
absent-message-help = Hastalığın adını yazman gerekmez.
private-to-child = Bunu yalnızca ekip ve çocuğunun kartına sahip olanlar görür.
absent-consent = Göndererek Kita’nın bunu 30 gün sonrasına kadar saklamasını kabul edersin.
absent-send = Gönder
absent-child-missing = Lütfen bir çocuk seç.
absent-already = { $name } için zaten bildirildi: { $absence }
absent-arrived = Bildirimin ulaştı.
absent-not-arrived = { $names }: Bu bildirim ULAŞMADI. Lütfen Kita’yı telefonla ara.
absent-unseen = Bildirim ulaştı
absent-seen = Ekip gördü
absent-by-team = Ekip girdi
absent-change = Değiştir
absent-change-title = Bildirimi değiştir
absent-withdraw = Bildirimi geri al
absent-withdraw-help = Ekip, { $name } her zamanki gibi gelecek diye bekler.
absent-withdrawn = Bildirimin geri alındı.
to-childs-kita = Bu çocuğun Kita’sına git
note-is-public = Notunu bağlantıya sahip olan herkes okur. Çocuğun hasta mı? Yalnızca ekibe söyle:
my-cards = Kartlar
enter-card = Çocuğunun kartını gir
enter-card-help = Kita’dan aldığın kartla çocuğunun gelmeyeceğini buradan bildirebilirsin. Kartın kodunu yaz ya da adresini yapıştır.
code-on-card = Karttaki kod
keep-card = Ekle
card-added = Kart eklendi.
card-incomplete = Bu bir kart kodu değil. Kod { $length } harf ve rakamdan oluşur.
card-dead = Bu kart geçerli değil. Lütfen kodu kontrol et ya da Kita ekibinden yeni bir kart iste.
card-not-kept = Bu tarayıcı kartı saklayamıyor. Lütfen kartı gizli pencerede değil, her zamanki tarayıcında aç.
card-has-ended = Bu cihazdaki bir kart artık geçerli değil. Kita ekibi sana yenisini verebilir. O zamana kadar çocuğun gelmeyecekse lütfen telefon et.
forget-card = Kaldır
forget-card-help = Bu cihaz kartı ve çocuğu unutur. Kart geçerli kalır, yapılan bildirimler de silinmez.
card-forgotten = Kart bu cihazdan kaldırıldı.
install-needs-card = Çocuğunun kartındaki kodu orada bir kez daha gir.
council-band = Veli kurulundan

## Questions, appointments and messages for a child

only-with-card = Yalnızca kartı olan aileler için
asks-consent = Onay
asks-emergency-care = Acil bakım
asks-holiday-care = Tatilde bakım
asks-own = Her çocuk için bir soru
answer-until = Son yanıt günü: { $day }
answers-closed = Süre doldu.
asked-anew = Duyuru değişti. Önceki yanıtlar artık geçerli değil. Lütfen yeniden oku.
answer-by-card = Lütfen çocuğunun kartıyla yanıtla ya da ekibe söyle.
no-answer-yet = Yanıt yok
answer-missing-for = Lütfen yanıtla: { $names }
give-answer = Yanıtla
own-answer-for = { $name } için yanıt
own-answer-so-far = Şimdiki yanıt: { $answer }
own-answer-arrived = Yanıtın ulaştı.
own-comment = Not
choose-one = Bir yanıt seç
choose-several = Bir ya da birkaçını seç
care-on-which-days = Çocuğun hangi günler gelecek?
care-on-all-days = Tüm günlerde
care-days-help = Bakıma ihtiyacın yoksa gün seçmeden gönder.
no-care-needed = Bakım gerekmiyor
places-not-given-yet = Ekip henüz karar vermedi.
child-has-place = { $name } için yer var.
child-has-no-place = Maalesef { $name } için yer yok.
seen-for-children = Görüldü olarak sayıldı: { $names }.
childs-appointment = { $name } için randevu: { $time }
book = Randevu al
unbook = İptal et
booked = Randevu alındı.
unbooked = Randevu iptal edildi.
booked-another-meanwhile = Çocuğunun artık başka bir randevusu var. O geçerli kalıyor.
family-thread-of = Mesajlar: { $name }
family-thread-readers = Bunu grubun ekibi ve { $name } için kartı olan herkes okur.
not-for-emergencies = Acil durumlar için değil: o zaman lütfen telefon et.
family-thread-closed = Bu Kita’da yalnızca ekibin mesajına yanıt verilebilir. Lütfen telefon et.
say-picked-up-by-another = Bugün çocuğu başka biri alacak.
say-comes-later = Bugün daha geç geleceğiz.
say-please-call = Lütfen arayın.
arrived-at-kita = Kita’ya ulaştı
read-by-team = Ekip okudu
message-from-team = Ekipten mesaj
message-unconfirmed = Mesajın ulaşmamış olabilir. Lütfen yeniden gönder ya da telefon et.
