## Any request

suspicious = لم تنجح العملية. يُرجى إعادة تحميل الصفحة والمحاولة مرة أخرى.
kita-paused = لوحات هذه الروضة متوقفة مؤقتًا. يمكن قراءة الأوراق، لكن لا يمكن إضافة شيء.
board-read-only = جعل الفريق هذه اللوحة للقراءة فقط.
not-found = هذا غير موجود أو لم يعد موجودًا.
duplicate-note = توجد ورقة بهذا النص على هذه اللوحة بالفعل.
already-reported = تم الإبلاغ عن هذه الورقة من قبل، وقد أُخطر الفريق.
unavailable = Kibo غير متاح حاليًا. يُرجى المحاولة مرة أخرى بعد قليل.
too-many-attempts = محاولات كثيرة في وقت قصير. يُرجى المحاولة مرة أخرى بعد { $wait }.
quota-used-up = النشاط هنا كثير على غير العادة. يُرجى المحاولة مرة أخرى بعد { $wait }.
operator-reports-exhausted = لا يمكن إرسال بلاغات أخرى إلى المشغّل اليوم. يُرجى الإبلاغ دون هذا الخيار أو المراسلة على { $address }.

## Typed text

text-empty = لا يمكن ترك هذا الحقل فارغًا.
text-too-long = النص طويل جدًا: الحد الأقصى لعدد الأحرف { $limit }.
text-too-many-marks = يحمل أحد الأحرف عددًا كبيرًا جدًا من علامات التشكيل.
address-invalid = هذا ليس عنوان بريد إلكتروني بالصيغة name@example.org.
address-without-ending = ينقص عنوان البريد الإلكتروني هذا امتداده، مثل de أو com.

## The API

request-too-large = حجم الطلب أكبر من { $limit } KiB.
request-too-slow = لم يصل الطلب خلال { $seconds } ثانية. يُرجى المحاولة مرة أخرى.

## Notes and notices

day-too-far-ahead = هذا اليوم يبعد أكثر من سنتين.
day-in-the-past = لقد مضى هذا اليوم.
expiry-too-late = يمكن أن تبقى الورقة { $days } يومًا كحد أقصى.
too-many-edits = يمكن تعديل الورقة { $limit } مرات كحد أقصى.
too-many-tabs = الحد الأقصى لعدد أسطر القائمة { $limit }.
tab-places-invalid = عدد الأماكن في السطر من 1 إلى { $limit }.
tab-full = كل الأماكن هنا محجوزة.

## Notifications

push-service-unknown = لا يدعم Kibo خدمة الإشعارات في هذا المتصفح.
too-many-subscribers = لا يمكن لهذه اللوحة إشعار مزيد من الأجهزة.

## Reports

report-needs-explanation = يُرجى توضيح سبب عدم قانونية المحتوى للمشغّل.
report-needs-sender = يحتاج المشغّل إلى الاسم وعنوان البريد الإلكتروني للرد.
report-needs-good-faith = يُرجى التأكيد بحسن نية أن المعلومات صحيحة وكاملة.

## A wait, in the form that follows “in”

wait-minutes =
    { $count ->
        [one] دقيقة
        [two] دقيقتين
        [few] { $count } دقائق
       *[other] { $count } دقيقة
    }
wait-hours =
    { $count ->
        [one] ساعة
        [two] ساعتين
        [few] { $count } ساعات
       *[other] { $count } ساعة
    }

## Dates and responses

event-needs-start-time = وقت الانتهاء يحتاج إلى وقت بداية أيضًا.
event-ends-before-it-begins = يجب أن تكون النهاية بعد البداية.
poll-closed = انتهى هذا الاستطلاع.
poll-option-unknown = هذه الإجابة لم تعد في الاستطلاع. يُرجى الاختيار من جديد.
poll-takes-one-option = يمكن اختيار إجابة واحدة فقط في هذا الاستطلاع.
too-many-responses = توجد ردود كثيرة جدًا هنا. يُرجى إبلاغ فريق الروضة.
appointment-has-passed = لقد فات هذا الموعد.
note-takes-no-replies = هذه الورقة لا تقبل الردود.
note-changed-meanwhile = تم تغيير الورقة في هذه الأثناء. لم يُحفظ هذا التعديل.
tab-places-below-taken = عدد الأماكن المحجوزة في «{ $label }»: { $taken }. لا يمكن تقليلها إلا بعد إخلاء بعضها.

## Pictures and PDFs

file-empty = الملف فارغ. يُرجى اختياره مرة أخرى.
file-too-large = حجم الملف أكبر من { $limit } ميغابايت. يُرجى تصغيره.
file-has-too-many-pixels = عدد بكسلات الصورة كبير جدًا: الحد { $limit } ميغابكسل و20000 بكسل لكل ضلع. يُرجى تصغيرها.
file-too-demanding = فتح هذا الملف يتطلب ذاكرة أو وقتًا أكثر من المسموح. يُرجى حفظه من جديد أو أخذ لقطة شاشة له.
file-damaged = الملف ناقص أو تالف. يُرجى حفظه من جديد ثم اختياره.
file-is-no-picture = تُقبل هنا صور JPEG وPNG وWebP فقط. يمكن تصويره أو أخذ لقطة شاشة له.
file-is-no-pdf = الملف مسمّى PDF لكنه صورة. يُرجى حفظه كصورة.
upload-broke-off = انقطع الرفع. يُرجى المحاولة مرة أخرى.
upload-too-slow = لم يصل الملف خلال { $seconds } ثانية. يُرجى المحاولة باتصال أفضل.
upload-gone = أحد الملفات لم يعد موجودًا أو مرفق بمنشور آخر. يُرجى إزالته وإضافته من جديد.
too-many-files = عدد الملفات كبير: الحد الأقصى { $limit }.
description-without-file = عدد الأوصاف أكبر من عدد الملفات.
board-takes-no-photos = أوقف الفريق الصور على هذه اللوحة. يمكن النشر دون صورة.
pictures-used-up = رُفعت هنا اليوم صور كثيرة جدًا. يُرجى المحاولة بعد { $wait } أو النشر دون صورة.
parents-pictures-full = امتلأت مساحة الصور في هذه الروضة. يمكن النشر دون صورة، ويستطيع الفريق إفراغ مساحة.
server-files-full = امتلأت مساحة الملفات على هذا الخادم. يمكن النشر دون ملف. يُرجى إبلاغ المشغّل.

## Translation

not-translated = الترجمة لا تعمل الآن. يُرجى المحاولة لاحقًا.
translations-used-up = تُرجم هنا اليوم الكثير. يُرجى المحاولة مرة أخرى بعد { $wait }.
months-translations-used-up = نفد رصيد الترجمة لهذا الشهر.

## Cards and absences

card-unknown = هذه البطاقة غير صالحة. يُرجى التحقق من الرمز أو طلب بطاقة جديدة من فريق الروضة.
absence-ends-before-it-begins = لا يجوز أن يكون اليوم الأخير قبل اليوم الأول.
absence-too-long = الحد الأقصى لأيام الغياب في البلاغ الواحد: { $limit }.
absence-too-far-ahead = هذا اليوم يبعد أكثر من سنة.
absence-was-withdrawn = تم سحب بلاغ الغياب هذا في هذه الأثناء.
absence-changed-meanwhile = تم تغيير بلاغ الغياب هذا في هذه الأثناء. يُرجى الاطلاع عليه مرة أخرى.
too-many-absences = الحد الأقصى لبلاغات الغياب المسبقة للطفل الواحد: { $limit }.
too-many-cards-at-once = الحد الأقصى للبطاقات على الجهاز الواحد: { $limit }.

## Questions and messages

question-closed = انتهت مهلة الرد على هذا السؤال.
question-changed-meanwhile = تم تغيير هذا السؤال في هذه الأثناء. يرجى قراءته مرة أخرى.
answer-option-unknown = هذه الإجابة غير متاحة. يرجى الاختيار من جديد.
answer-needs-option = يرجى اختيار إجابة.
answer-takes-one-option = يقبل هذا السؤال إجابة واحدة فقط.
consent-needs-name = يرجى كتابة اسم الشخص الذي يجيب.
team-starts-threads = في هذه الروضة يمكن فقط الرد على رسالة من الفريق. يرجى الاتصال هاتفيًا.
