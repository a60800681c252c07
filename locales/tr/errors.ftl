## Any request

suspicious = İşlem başarısız oldu. Lütfen sayfayı yenileyip tekrar dene.
kita-paused = Bu Kita şu anda duraklatıldı. Notlar okunabilir ama yenisi eklenemez.
board-read-only = Ekip bu panoyu salt okunur yaptı.
not-found = Böyle bir şey yok ya da artık mevcut değil.
duplicate-note = Bu panoda aynı metne sahip bir not zaten var.
already-reported = Bu not zaten şikâyet edildi. Ekibe haber verildi.
unavailable = Kibo’ya şu anda ulaşılamıyor. Lütfen birazdan tekrar dene.
too-many-attempts = Kısa sürede çok fazla deneme yapıldı. Lütfen { $wait } sonra tekrar dene.
quota-used-up = Burası şu anda olağandışı yoğun. Lütfen { $wait } sonra tekrar dene.
operator-reports-exhausted = Bugün işletmeciye başka şikâyet gönderilemiyor. Lütfen bu seçenek olmadan şikâyet et ya da { $address } adresine yaz.

## Typed text

text-empty = Bu alan boş bırakılamaz.
text-too-long = Bu çok uzun: en fazla { $limit } karakter olabilir.
text-too-many-marks = Bir karakterde çok fazla aksan veya birleştirme işareti var.
address-invalid = Bu, name@example.org biçiminde bir e-posta adresi değil.
address-without-ending = Bu e-posta adresinin uzantısı eksik, örneğin .de ya da .com.

## The API

request-too-large = İstek { $limit } KiB sınırını aşıyor.
request-too-slow = İstek { $seconds } saniye içinde ulaşmadı. Lütfen tekrar dene.

## Notes and notices

day-too-far-ahead = Bu tarih iki yıldan daha ileride.
day-in-the-past = Bu tarih geçmişte kaldı.
expiry-too-late = Bir not en fazla { $days } gün asılı kalabilir.
too-many-edits = Bir not en fazla { $limit } kez düzenlenebilir.
too-many-tabs = Bir listede en fazla { $limit } satır olabilir.
tab-places-invalid = Bir satırda 1 ile { $limit } arasında yer olabilir.
tab-full = Buradaki tüm yerler doldu.

## Notifications

push-service-unknown = Kibo bu tarayıcının bildirim hizmetini tanımıyor.
too-many-subscribers = Bu pano daha fazla cihaza bildirim gönderemiyor.

## Reports

report-needs-explanation = Lütfen işletmeci için içeriğin neden yasa dışı olduğunu açıkla.
report-needs-sender = İşletmecinin yanıt verebilmesi için ad ve e-posta adresi gerekiyor.
report-needs-good-faith = Lütfen bilgilerin doğru ve eksiksiz olduğunu iyi niyetle onayla.

## A wait, in the form that follows “in”

wait-minutes = { $count } dakika
wait-hours = { $count } saat

## Dates and responses

event-needs-start-time = Bitiş saati için başlangıç saati de gerekir.
event-ends-before-it-begins = Bitiş, başlangıçtan sonra olmalı.
poll-closed = Bu anket sona erdi.
poll-option-unknown = Bu yanıt artık ankette yok. Lütfen yeniden seç.
poll-takes-one-option = Bu ankette yalnızca bir yanıt seçilebilir.
too-many-responses = Burada zaten çok fazla yanıt var. Lütfen Kita ekibine haber ver.
appointment-has-passed = Bu randevunun zamanı geçti.
note-takes-no-replies = Bu nota yanıt verilemiyor.
note-changed-meanwhile = Not bu arada değiştirildi. Bu değişiklik kaydedilmedi.
tab-places-below-taken = “{ $label }” için { $taken } yer alınmış durumda. Azaltmak için önce yer boşalmalı.

## Pictures and PDFs

file-empty = Dosya boş. Lütfen yeniden seç.
file-too-large = Dosya { $limit } MB’tan büyük. Lütfen küçült.
file-has-too-many-pixels = Resimde çok fazla piksel var: sınır { $limit } megapiksel ve kenar başına 20.000 piksel. Lütfen küçült.
file-too-demanding = Bu dosyayı açmak çok fazla bellek ya da zaman gerektiriyor. Lütfen yeniden kaydet ya da ekran görüntüsünü al.
file-damaged = Dosya eksik ya da bozuk. Lütfen yeniden kaydedip tekrar seç.
file-is-no-picture = Burada yalnızca JPEG, PNG ya da WebP resimleri kabul edilir. Fotoğrafı ya da ekran görüntüsü de olur.
file-is-no-pdf = Dosya PDF gibi görünüyor ama aslında bir resim. Lütfen resim olarak kaydet.
upload-broke-off = Yükleme yarıda kesildi. Lütfen tekrar dene.
upload-too-slow = Dosya { $seconds } saniyede ulaşmadı. Lütfen daha iyi bir bağlantıyla tekrar dene.
upload-gone = Bir dosya artık yok ya da başka bir yerde asılı. Lütfen kaldırıp yeniden ekle.
too-many-files = Çok fazla dosya: en fazla { $limit } olabilir.
description-without-file = Dosyadan çok açıklama var.
board-takes-no-photos = Ekip bu panoda fotoğrafları kapattı. Notu fotoğrafsız asabilirsin.
pictures-used-up = Bugün buraya çok fazla fotoğraf yüklendi. { $wait } sonra tekrar dene ya da fotoğrafsız gönder.
parents-pictures-full = Bu Kita’da fotoğraf alanı doldu. Notu fotoğrafsız asabilirsin; ekip de yer açabilir.
server-files-full = Bu sunucuda dosya alanı doldu. Dosyasız devam edebilirsin. Lütfen işletmeciye haber ver.

## Translation

not-translated = Çeviri şu anda çalışmıyor. Lütfen daha sonra tekrar dene.
translations-used-up = Bugün burada çok fazla çeviri yapıldı. Lütfen { $wait } sonra tekrar dene.
months-translations-used-up = Bu ayın çeviri hakkı doldu.

## Cards and absences

card-unknown = Bu kart geçerli değil. Lütfen kodu kontrol et ya da Kita ekibinden yeni bir kart iste.
absence-ends-before-it-begins = Son gün ilk günden önce olamaz.
absence-too-long = Bir devamsızlık en fazla { $limit } gün sürebilir.
absence-too-far-ahead = Bu gün bir yıldan daha ileride.
absence-was-withdrawn = Bu devamsızlık bildirimi bu arada geri alındı.
absence-changed-meanwhile = Bu devamsızlık bildirimi bu arada değiştirildi. Lütfen tekrar bak.
too-many-absences = Bir çocuk için önceden en fazla { $limit } devamsızlık bildirilebilir.
too-many-cards-at-once = Bir cihazda en fazla { $limit } kart kullanılabilir.

## Questions and messages

question-closed = Bu sorunun yanıt süresi doldu.
question-changed-meanwhile = Bu soru bu arada değiştirildi. Lütfen yeniden oku.
answer-option-unknown = Bu yanıt seçenekler arasında yok. Lütfen yeniden seç.
answer-needs-option = Lütfen bir yanıt seç.
answer-takes-one-option = Bu soruda yalnızca bir yanıt seçilebilir.
consent-needs-name = Lütfen yanıt veren kişinin adını yaz.
team-starts-threads = Bu Kita’da yalnızca ekibin mesajına yanıt verilebilir. Lütfen telefon et.
