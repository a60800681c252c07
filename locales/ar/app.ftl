## Shared with the staff app, so these address nobody

language-switch = اللغة
imprint = بيانات الناشر
terms = شروط الاستخدام
accessibility = إمكانية الوصول
privacy = الخصوصية
close = إغلاق
cancel = إلغاء
loading = جارٍ التحميل …
try-again = إعادة المحاولة
unreachable = لا يوجد اتصال. يُرجى المحاولة بعد قليل.
optional = اختياري
characters-left = الأحرف المتبقية: { $count }
characters-over = الأحرف الزائدة: { $count }
info = معلومة
offer = معروض
wanted = مطلوب
lost-and-found = مفقودات
event = موعد
help = مساعدة
edited = معدّلة
until = معلّقة حتى { $day }
from-team = من فريق الروضة
date = التاريخ
time = الوقت
tab-label = لأي غرض
tab-label-missing = أحد أسطر القائمة لا يذكر الغرض منه بعد.
tab-places = الأماكن
add-tab = إضافة سطر
remove-tab = حذف السطر
places-free =
    { $count ->
        [one] مكان واحد شاغر
        [two] مكانان شاغران
        [few] { $count } أماكن شاغرة
        [many] { $count } مكانًا شاغرًا
       *[other] { $count } مكان شاغر
    }
tab-full = اكتمل العدد
reason-spam = إزعاج أو دعاية
reason-offensive = مهين أو جارح
reason-personal-data = يكشف معلومات خاصة عن آخرين
reason-illegal = مخالف للقانون
reason-child-abuse = اعتداء جنسي على الأطفال
reason-other = سبب آخر

## The board

boards = اللوحات
filter = تصفية حسب الفئة
all = الكل
older-notes = تحميل أوراق أقدم
older-notes-came =
    { $count ->
        [0] لا توجد أوراق أقدم.
        [one] تم تحميل ورقة واحدة أقدم.
        [two] تم تحميل ورقتين أقدم.
        [few] تم تحميل { $count } أوراق أقدم.
       *[other] تم تحميل { $count } ورقة أقدم.
    }
no-match-title = لا شيء من هذا النوع هنا
no-match = يُرجى اختيار فئة أخرى أو «الكل».
empty-title = لا شيء هنا بعد
empty = لديك جزمة مطر للإهداء؟ ضاعت قبعة؟ يمكنك تعليق أول ورقة، دون أي حساب.
empty-and-closed = يُرجى العودة لاحقًا.
paused = لوحات هذه الروضة متوقفة مؤقتًا. يمكنك قراءة كل شيء وإزالة أوراقك، لكن لا يمكن تعليق أوراق جديدة أو إرسال شيء إلى الفريق.
read-only = يمكنك حاليًا القراءة وإزالة أوراقك فقط. هكذا ضبطها فريق الروضة.
no-boards-title = لا توجد لوحة بعد
no-boards = رابطك صحيح، لكن فريق الروضة لم ينشئ لوحة بعد.
board-gone-title = هذه اللوحة لم تعد موجودة
board-gone = لوحات روضتك الأخرى في الأعلى.
dead-link-title = هذا الرابط لا يعمل
dead-link = ربما ينقصه جزء، أو أصبح للروضة رابط جديد. يمكنك طلبه من فريق الروضة.
not-loaded-title = تعذّر تحميل اللوحة الآن
stale = تعذّر تحديث اللوحة الآن. هذه آخر نسخة منها.

## The form

pin = تعليق ورقة
new-note = ورقة جديدة
category = ما الموضوع؟
title = العنوان
text = النص
author = اسمك
contact = الهاتف أو البريد الإلكتروني
contact-hint = يرى هذا كل من لديه الرابط.
expires-on = تبقى معلّقة حتى
submit = تعليق على اللوحة
sending = جارٍ الإرسال …
discard = حذف
draft-restored = مسودتك ما زالت هنا.
text-is-kept = نصك محفوظ.
title-missing = يُرجى كتابة عنوان للورقة.
too-long = الحقل «{ $field }» طويل جدًا. أقصى عدد للأحرف: { $limit }.
must-wait = وصلت أوراق كثيرة للتو. يمكنك تعليق ورقتك { $when }.
pinned = تم تعليق ورقتك.

## Own notes

yours = ورقتك
edit = تعديل
edit-title = تعديل الورقة
save = حفظ
saved = تم حفظ التعديل.
day-missing = يُرجى اختيار يوم.
remove = إزالة
remove-title = إزالة الورقة؟
remove-warning = ستختفي عند الجميع ولا يمكن استعادتها.
removed = تمت إزالة ورقتك.
private-link = رابط خاص
private-link-help = ينقل هذا الرابط مجموعاتك وأوراقك وأماكنك وأصواتك الحالية إلى متصفح آخر. احتفظ به ولا تشاركه.
forgetful-browser = قد ينسى هذا المتصفح ما يخصّك.
copy = نسخ الرابط
copied = تم نسخ الرابط.
copy-by-hand = يُرجى تحديد الرابط ونسخه يدويًا.
private-link-dead = هذه الورقة لم تعد معلّقة، أو أن الرابط الخاص ناقص.

## News from the team, and dates

new-mark = جديد
notices = إعلانات فريق الروضة
repeat-weekly = كل أسبوع حتى { $day }
repeat-every = مرة كل { $weeks } من الأسابيع حتى { $day }
repeat-except = ما عدا { $days }
add-to-calendar = إضافة إلى التقويم

## What unfolds in the form

fold-contact = الاسم والتواصل والردود
fold-event = مع تاريخ
fold-tabs = مع قائمة للتسجيل
fold-expiry = مدة التعليق
tabs-help = يسجّل الآخرون أسماءهم، مثلًا لـ«كعكة» أو «سآخذه». لا يرى الأسماء إلا أنت وفريق الروضة.

## Tear-off tabs

take = تسجيل اسمي
take-help = لا يرى اسمك ورسالتك إلا من علّق الورقة وفريق الروضة.
message = رسالة
name-missing = يُرجى كتابة اسمك.
taken = تم تسجيل اسمك.
your-place = اسمك مسجّل
give-back = إلغاء تسجيلي
give-back-help = اسمك مسجّل هنا. عند الإلغاء يصبح المكان متاحًا لغيرك.
given-back = أصبح مكانك شاغرًا من جديد.
no-takers = لا أحد حتى الآن.
free-place = إخلاء المكان
free-place-warning = سيُلغى تسجيل { $name }، وسيظهر إشعار بذلك في Kibo.

## Reports

report = إبلاغ
report-help = سيطّلع فريق الروضة على الورقة، ولن يعرف من أبلغ عنها.
reason = ما المشكلة؟
reason-missing = يُرجى اختيار سبب.
hint = توضيح
tell-operator = إبلاغ مشغّل هذا الموقع أيضًا بأن المحتوى مخالف للقانون
why-illegal = لماذا يخالف المحتوى القانون؟
email = بريدك الإلكتروني
operator-help = يصل اسمك وعنوانك إلى المشغّل وحده، بالبريد الإلكتروني.
good-faith = أعتقد بحسن نية أن المعلومات التي قدمتها صحيحة وكاملة.
reported = شكرًا. وصل بلاغك إلى فريق الروضة.
operator-told = وتم إبلاغ المشغّل أيضًا.
operator-not-told = تم حفظ البلاغ، لكن الرسالة إلى المشغّل لم تُرسل بعد.
report-paused = لا يمكن الإبلاغ هنا ما دامت لوحات الروضة متوقفة. يُرجى التحدث إلى فريق الروضة.
write-to-operator = يمكنك مراسلة المشغّل مباشرة بشأن المحتوى المخالف للقانون:

## The bell and the home screen

bell-off = تنبيهي
bell-on = الإشعارات مفعّلة
bell-title = الإشعارات
push-denied = متصفحك لا يسمح لهذا الموقع بإرسال إشعارات. يُرجى السماح بها في إعدادات الموقع بجانب العنوان أو في إعدادات الهاتف، ثم الضغط على الجرس مرة أخرى.
push-unsupported = هذا المتصفح لا يستقبل الإشعارات. إذا فُتح الرابط داخل محادثة، يُرجى فتحه في متصفحك المعتاد.
push-failed = تعذّر على متصفحك إعداد الإشعارات. يُرجى المحاولة لاحقًا، خارج نافذة التصفح الخاص.
marks-instead = في كل الأحوال يحمل ما لم تره بعدُ علامة «جديد».
install-help = على iPhone وiPad (من iOS 16.4) لا تصل الإشعارات إلا إذا كانت اللوحة على الشاشة الرئيسية:
install-step-share = الضغط على «مشاركة» في Safari.
install-step-add = اختيار «إضافة إلى الشاشة الرئيسية».
install-step-open = فتح اللوحة من هناك والضغط على الجرس.
new-link = الرابط أو الرمز الجديد
open-link = فتح
new-link-dead = هذا الرمز لا يعمل. هل هو كامل؟

## Dates, polls and appointments

urgent-from-team = عاجل · من فريق الروضة
calendar = التقويم
standing-info = معلومات
no-dates = لا توجد مواعيد قادمة.
subscribe = الاشتراك في التقويم
subscribe-help = بعد الاشتراك تظهر مواعيد الفريق في تقويمك. تصل التغييرات تلقائيًا، وأحيانًا بعد يوم.
subscribe-in-app = فتح في تطبيق التقويم
subscribe-at-google = أندرويد: الإضافة إلى تقويم Google
subscribe-at-google-help = إن لم ينجح ذلك على الهاتف، فافعله مرة واحدة على الحاسوب. ثم فعّل التقويم من إعدادات تطبيق التقويم.
subscribe-by-address = أو أضف هذا العنوان إلى تقويمك، في Google تحت «من عنوان URL»:
link-title = فتح هذا الموقع؟
link-warning = هذا الرابط ليس من فريق الروضة. إنه يؤدي إلى:
poll-one = استطلاع بلا أسماء
poll-several = استطلاع بلا أسماء، يمكن اختيار أكثر من إجابة
voters = الأصوات: { $count }
poll-until = مفتوح حتى { $day }
poll-is-closed = انتهى
vote = تصويت
choose-answer = يُرجى اختيار إجابة.
vote-counted = تم احتساب صوتك.
mark-seen = اطّلعت عليه
seen-counted = تم احتساب اطّلاعك.
appointment-free = متاح
appointment-over = انتهى
your-appointment = موعدك: { $time }
swap-help = سيُلغى موعدك السابق: { $time }
place-lost = «{ $title }»: لم يعد اسمك مسجّلًا في «{ $tab }». تم إخلاء المكان أو إلغاؤه.
date-moved = موعد جديد لـ«{ $title }»: { $date }. ما زال تسجيلك قائمًا.
date-removed = لم يعد لـ«{ $title }» تاريخ. ما زال تسجيلك قائمًا.
responses-closed = جعل الفريق هذه اللوحة للقراءة فقط. لا يمكن المشاركة حاليًا.
check-year = يُرجى التحقق من السنة. يجب أن تتكوّن من أربعة أرقام.

## The start page, replies and the search

sections = الأقسام
done = تم
go-on-with-mine = المتابعة بمسودتي
start-tab = الرئيسية
search-tab = بحث
mine-tab = يخصّني
next-dates = اليوم وقريبًا
today = اليوم
tomorrow = غدًا
for-you = لك
changed-mark = معدَّل
changed-since-sign-up = اسمك مسجّل هنا.
nothing-new = لا جديد غير ذلك.
also-up = معلَّق أيضًا
unread-count = جديد: { $count }
further = المزيد: { $count }
info-tab = معلومات
notice-menu = المزيد عن هذا الإعلان
other-kitas = روضاتي الأخرى
welcome = أهلًا بك
which-groups = في أي مجموعة طفلك؟
want-bell = هل تريد أن نخبرك عند وجود جديد؟
please-confirm = يرجى القراءة والتأكيد
please-book = يرجى اختيار موعد
please-vote = يرجى التصويت
my-groups = مجموعاتي
groups-help = ستعرض الصفحة الرئيسية والتقويم والجرس هذه المجموعات فقط وما هو موجّه للجميع. من دون اختيار يظهر كل شيء.
which-board = على أي لوحة؟
bell-lost = توقّفت الإشعارات في هذا المتصفح. اضغط على الجرس لتشغيلها من جديد.
bell-unconfirmed = الإشعارات: لم يتم التأكيد بعد
bell-silent = أوقف الفريق الإشعارات في: { $names }
install-keeps-nothing = التطبيق هناك لا يعرف مجموعاتك وأوراقك وأماكنك بعد. انسخ رابطك الخاص أولًا ثم الصقه هناك في «يخصّني».
offline-since = لا يوجد اتصال. تظهر إعلانات الفريق ومواعيده كما كانت في { $time }.
updating-since = آخر تحديث: { $time }. جارٍ التحديث …
share = مشاركة
share-help = يفتح هذا الرابط كل ما يخص روضتك أيضًا. لا تشاركه إلا مع عائلات الروضة.
post-gone-title = لم يعد هذا معلّقًا
post-gone = تمت إزالته أو انتهت مدته.
post-needs-card = أو أنه لا يُفتح إلا ببطاقة طفل من تلك المجموعة.
search = ابحث
search-label = في كل الأوراق والإعلانات
nothing-found-title = لم يُعثر على شيء
nothing-found = جرّب كلمات أقل أو جزءًا من كلمة.
my-notes = أوراقي
my-places = حيث سجّلت اسمي
my-votes = أصواتي
nothing-mine = ستظهر هنا أوراقك وأماكنك وأصواتك حين تكون لديك.
other-browser = النقل إلى جهاز آخر
other-browser-help = من دون حساب لا يعرف ما يخصّك إلا هذا المتصفح. رابطك الخاص ينقل ذلك معه.
paste-private-link = الصق الرابط الخاص هنا
adopt = نقل
private-link-adopted = تم نقل ما لا يزال معلّقًا.
private-link-incomplete = هذا الرابط الخاص غير كامل. يُرجى نسخه كاملًا مرة أخرى.
reply = رد
send-reply = إرسال
reply-help = لا يقرأ هذا إلا فريق الروضة ومن علّق الورقة. لا يمكن الرد عليك هنا، فاذكر طريقة للتواصل معك.
reply-sent = تم إرسال ردّك.
allow-replies = يمكن للآخرين الرد عليّ
reply-count = الردود: { $count }
sign-up-count = التسجيلات: { $count }
goes-with-it = سيُفقد ما يلي: { $responses }
report-reply-help = سيطّلع فريق الروضة على هذا الرد على ورقتك.
signed-up-unsure = اسمك مسجّل، لكن ربما ليس بهذه البيانات. أرسلها مرة أخرى للتأكد.
note-has-arrived = وصلت محاولتك السابقة وهي معلّقة هكذا. ما غيّرته بعدها لم يُحفظ بعد.
correct-that-note = تعديل تلك الورقة بهذا
pin-as-second = تعليقها كورقة ثانية
note-changed-since = تغيّرت الورقة منذ أن بدأت هذه المسودة. هي الآن هكذا:
decide-on-draft = يُرجى أولًا اختيار المتابعة بمسودتك أو حذفها.
no-edits-left = عُدّلت هذه الورقة عشر مرات. يمكن الآن تغيير مدة تعليقها فقط.
gone-before-date = تبقى الورقة حتى { $day } فقط، أي ستختفي قبل موعدها.

## Pictures, PDFs and approval

fold-photos = صور
take-photo = التقاط صورة
choose-photos = اختيار صورة
choose-files = اختيار ملف PDF أو صورة
no-children-in-pictures = يُرجى عدم إظهار الأطفال. يمكن لكل من لديه الرابط رؤية الصور.
no-more-files = الحد الأقصى هو { $limit }. لم تُضف البقية.
file-description = ماذا يظهر فيه؟ (اختياري)
remove-file = إزالة
file-too-big = حجم الملف أكبر من { $limit } ميغابايت. يُرجى تصغيره.
file-too-big-for-proxy = لا يقبل هذا الخادم ملفات بهذا الحجم. يُرجى تصغير الملف أو إبلاغ المشغّل.
file-has-not-arrived = لم يصل أحد الملفات. يُرجى إعادة المحاولة أو إزالته.
pdf-keeps-metadata = لا يستطيع Kibo إزالة البيانات المخفية من ملف PDF هذا، مثل اسم المؤلف أو مكان التقاط الصور. قد يكون محميًا أو موقّعًا. يمكن لكل من لديه الرابط قراءتها. لتجنّب ذلك، يُرجى طباعته كملف PDF جديد واختيار الملف الجديد.
pdf-keeps-metadata-send-again = يحتفظ ملف PDF ببياناته المخفية. يُرجى إزالته، أو الإرسال مرة أخرى إن لم يكن في ذلك مانع.
upload-has-lapsed = يجب إرسال هذا الملف مرة أخرى.
choose-file-again = لم يعد هذا الملف موجودًا. يُرجى إزالته واختياره من جديد.
picture-number = الصورة { $number }
picture-of = الصورة { $number } من { $all }
previous-picture = السابقة
next-picture = التالية
team-approves-first = لن يرى الأهالي الآخرون هذه الورقة إلا بعد موافقة الفريق.
sent-for-approval = ورقتك بانتظار الموافقة.
note-is-waiting = بانتظار موافقة الفريق
note-was-refused = لم يوافق الفريق على هذه الورقة. لا يراها أحد غيرك.
place-in-doubt = «{ $title }» غير معلّقة حاليًا. يبقى تسجيلك في «{ $label }» ساريًا فقط إذا عادت الورقة.

## Waits, translation, paper and a new year

in-minutes = { $count ->
    [one] بعد دقيقة واحدة
    [two] بعد دقيقتين
    [few] بعد { $count } دقائق
    [many] بعد { $count } دقيقة
   *[other] بعد { $count } دقيقة
}
in-hours = { $count ->
    [one] بعد ساعة واحدة
    [two] بعد ساعتين
    [few] بعد { $count } ساعات
    [many] بعد { $count } ساعة
   *[other] بعد { $count } ساعة
}
translate = ترجمة
machine-translated = ترجمة آلية
show-original = عرض الأصل
week-on-paper = الأسبوع للطباعة
year-on-paper = أيام الإغلاق للطباعة
link-ends = يعمل هذا الرابط حتى نهاية يوم { $day } فقط. إدخال الرمز الجديد
link-ends-help = الرمز موجود على الملصق الجديد في الروضة. تبقى مجموعاتك وأوراقك وأماكنك وإشعاراتك. يلزم الاشتراك في التقويم من جديد.
that-is-the-old-link = هذا هو الرمز القديم. الرمز الجديد على الملصق الجديد.

## Cards and absences

my-children = أطفالي
absent-report = الإبلاغ عن غياب
absent-who = مَن؟
absent-when = متى؟
absent-other-days = أيام أخرى
absent-first-day = اليوم الأول
absent-last-day = اليوم الأخير
absent-why = لماذا؟
absent-ill = مرض
absent-holiday = إجازة
absent-other = سبب آخر
absent-with-message = مع رسالة
absent-message-help = لا حاجة إلى ذكر اسم المرض.
private-to-child = لا يرى هذا إلا الفريق ومن لديه بطاقة طفلك.
absent-consent = بالإرسال توافق على أن تحفظه الروضة حتى 30 يومًا بعد ذلك.
absent-send = إرسال
absent-child-missing = يُرجى اختيار طفل.
absent-already = سبق الإبلاغ عن { $name }: { $absence }
absent-arrived = وصل بلاغك.
absent-not-arrived = لم يصل البلاغ عن { $names }! يُرجى الاتصال بالروضة هاتفيًا.
absent-unseen = وصل البلاغ إلى الروضة
absent-seen = اطّلع عليه الفريق
absent-by-team = أدخله الفريق
absent-change = تعديل
absent-change-title = تعديل البلاغ
absent-withdraw = سحب البلاغ
absent-withdraw-help = عندئذٍ ينتظر الفريق حضور { $name } كالمعتاد.
absent-withdrawn = تم سحب بلاغك.
to-childs-kita = إلى روضة هذا الطفل
note-is-public = يقرأ ورقتك كل من لديه الرابط. هل طفلك مريض؟ أخبر الفريق وحده:
my-cards = البطاقات
enter-card = إدخال بطاقة طفلك
enter-card-help = ببطاقة الروضة يمكنك الإبلاغ هنا عن غياب طفلك. اكتب رمزها أو الصق عنوانها.
code-on-card = الرمز على البطاقة
keep-card = إضافة
card-added = تمت إضافة البطاقة.
card-incomplete = هذا ليس رمز بطاقة. عدد الحروف والأرقام في الرمز: { $length }.
card-dead = هذه البطاقة غير صالحة. يُرجى التحقق من الرمز أو طلب بطاقة جديدة من فريق الروضة.
card-not-kept = لا يستطيع هذا المتصفح حفظ البطاقة. يُرجى فتحها في متصفحك المعتاد، لا في نافذة خاصة.
card-has-ended = إحدى البطاقات على هذا الجهاز لم تعد صالحة. يمكن لفريق الروضة أن يعطيك بطاقة جديدة. حتى ذلك الحين يُرجى الاتصال هاتفيًا إذا غاب طفلك.
forget-card = إزالة
forget-card-help = ينسى هذا الجهاز البطاقة والطفل. تبقى البطاقة صالحة، وتبقى البلاغات المرسلة.
card-forgotten = تمت إزالة البطاقة من هذا الجهاز.
install-needs-card = أدخل هناك الرمز الموجود على بطاقة طفلك مرة أخرى.
council-band = من مجلس أولياء الأمور

## Questions, appointments and messages for a child

only-with-card = للعائلات التي لديها بطاقة فقط
asks-consent = موافقة
asks-emergency-care = رعاية الطوارئ
asks-holiday-care = الرعاية في العطلة
asks-own = سؤال عن كل طفل
answer-until = الرد حتى { $day }
answers-closed = انتهت المهلة.
asked-anew = تغيّر الإعلان، ولم تعد الإجابات السابقة سارية. يُرجى قراءته مرة أخرى.
answer-by-card = يُرجى الرد ببطاقة طفلك أو إبلاغ الفريق.
no-answer-yet = لا توجد إجابة
answer-missing-for = يُرجى الرد بشأن { $names }
give-answer = الإجابة
own-answer-for = الإجابة بشأن { $name }
own-answer-so-far = الإجابة الحالية: { $answer }
own-answer-arrived = وصلت إجابتك.
own-comment = ملاحظة
choose-one = اختر إجابة واحدة
choose-several = اختر إجابة أو أكثر
care-on-which-days = في أي أيام سيحضر طفلك؟
care-on-all-days = في كل الأيام
care-days-help = إذا لم تكن بحاجة إلى رعاية فأرسل دون اختيار أي يوم.
no-care-needed = لا حاجة إلى رعاية
places-not-given-yet = لم يقرّر الفريق بعد.
child-has-place = { $name }: يوجد مكان.
child-has-no-place = { $name }: للأسف لا يوجد مكان.
seen-for-children = سُجّل الاطلاع بشأن { $names }.
childs-appointment = موعد { $name }: { $time }
book = حجز
unbook = إلغاء الموعد
booked = تم حجز الموعد.
unbooked = تم إلغاء الموعد.
booked-another-meanwhile = أصبح لطفلك موعد آخر، وهو باقٍ.
family-thread-of = الرسائل: { $name }
family-thread-readers = يقرأ هذا فريق المجموعة وكل من لديه بطاقة { $name }.
not-for-emergencies = ليست للطوارئ: في هذه الحالة يُرجى الاتصال هاتفيًا.
family-thread-closed = في هذه الروضة يمكن فقط الرد على رسالة من الفريق. يرجى الاتصال هاتفيًا.
say-picked-up-by-another = سيستلم الطفلَ شخص آخر اليوم.
say-comes-later = سنأتي متأخرين اليوم.
say-please-call = يرجى الاتصال.
arrived-at-kita = وصلت إلى الروضة
read-by-team = قرأها الفريق
message-from-team = رسالة من الفريق
message-unconfirmed = ربما لم تصل رسالتك. يُرجى إرسالها مرة أخرى أو الاتصال هاتفيًا.
