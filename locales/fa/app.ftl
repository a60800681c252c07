## Shared with the staff app

language-switch = زبان
imprint = اطلاعات حقوقی
terms = شرایط استفاده
accessibility = دسترس‌پذیری
privacy = حریم خصوصی
close = بستن
cancel = لغو
loading = در حال بارگیری…
try-again = تلاش دوباره
unreachable = اتصال برقرار نیست. لطفاً کمی بعد دوباره تلاش کنید.
optional = اختیاری
characters-left = حروف باقی‌مانده: { $count }
characters-over = حروف اضافی: { $count }
info = خبر
offer = واگذاری
wanted = نیازمندی
lost-and-found = اشیای گمشده
event = رویداد
help = کمک
edited = ویرایش‌شده
until = روی تابلو تا { $day }
from-team = از طرف تیم مهد
date = تاریخ
time = ساعت
tab-label = برای چه
tab-label-missing = در یکی از ردیف‌های فهرست هنوز نوشته نشده که برای چیست.
tab-places = تعداد جا
add-tab = افزودن ردیف
remove-tab = حذف ردیف
places-free = { $count } جای خالی
tab-full = پر شده
reason-spam = هرزنامه یا تبلیغات
reason-offensive = توهین‌آمیز یا آزاردهنده
reason-personal-data = افشای اطلاعات خصوصی دیگران
reason-illegal = غیرقانونی
reason-child-abuse = سوءاستفادهٔ جنسی از کودکان
reason-other = دلیل دیگر

## The board

boards = تابلوها
filter = فیلتر بر اساس دسته
all = همه
older-notes = نمایش یادداشت‌های قدیمی‌تر
older-notes-came =
    { $count ->
        [0] یادداشت قدیمی‌تری نیست.
       *[other] { $count } یادداشت قدیمی‌تر بارگیری شد.
    }
no-match-title = در این دسته چیزی نیست
no-match = دستهٔ دیگری یا «همه» را انتخاب کنید.
empty-title = هنوز چیزی اینجا نیست
empty = چکمه‌ای برای بخشیدن دارید؟ کلاهی گم شده؟ اولین یادداشت را بگذارید. حساب کاربری لازم نیست.
empty-and-closed = بعداً دوباره سر بزنید.
paused = تابلوهای این مهد موقتاً متوقف شده‌اند. می‌توانید همه‌چیز را بخوانید و یادداشت‌های خود را بردارید، اما نمی‌توانید یادداشت جدید بگذارید یا چیزی برای تیم بفرستید.
read-only = فعلاً اینجا فقط می‌توانید بخوانید و یادداشت‌های خود را بردارید. تیم مهد این‌طور تنظیم کرده است.
no-boards-title = هنوز تابلویی نیست
no-boards = لینک شما درست است، اما تیم مهد هنوز تابلویی نساخته است.
board-gone-title = این تابلو دیگر وجود ندارد
board-gone = تابلوهای دیگر مهدتان را در بالا می‌بینید.
dead-link-title = این لینک کار نمی‌کند
dead-link = شاید بخشی از آن جا افتاده یا مهدتان لینک جدیدی دارد. آن را از تیم مهد بخواهید.
not-loaded-title = تابلو فعلاً باز نمی‌شود
stale = تابلو فعلاً به‌روز نمی‌شود. آخرین نسخهٔ بارگیری‌شده را می‌بینید.

## The form

pin = گذاشتن یادداشت
new-note = یادداشت جدید
category = موضوع چیست؟
title = عنوان
text = متن
author = نام شما
contact = تلفن یا ایمیل
contact-hint = هر کس لینک را داشته باشد این را می‌بیند.
expires-on = روی تابلو تا
submit = گذاشتن روی تابلو
sending = در حال ارسال…
discard = دور انداختن
draft-restored = پیش‌نویس شما هنوز اینجاست.
text-is-kept = متن شما حفظ می‌شود.
title-missing = لطفاً برای یادداشت خود عنوانی بنویسید.
too-long = «{ $field }» خیلی طولانی است. حداکثر { $limit } حرف جا می‌شود.
must-wait = همین حالا یادداشت‌های زیادی رسیده است. می‌توانید یادداشت خود را { $when } بگذارید.
pinned = یادداشت شما روی تابلو است.

## Own notes

yours = یادداشت شما
edit = ویرایش
edit-title = ویرایش یادداشت
save = ذخیره
saved = تغییر شما ذخیره شد.
day-missing = لطفاً یک روز انتخاب کنید.
remove = برداشتن
remove-title = یادداشت برداشته شود؟
remove-warning = برای همه حذف می‌شود و دیگر نمی‌توان آن را برگرداند.
removed = یادداشت شما برداشته شد.
private-link = لینک خصوصی
private-link-help = این لینک گروه‌ها، یادداشت‌ها، جاها و رأی‌هایی را که تا امروز دارید به مرورگر دیگری می‌برد. آن را نگه دارید و به کسی ندهید.
forgetful-browser = این مرورگر ممکن است فراموش کند چه چیزهایی مال شماست.
copy = کپی لینک
copied = لینک کپی شد.
copy-by-hand = لطفاً لینک را انتخاب و خودتان کپی کنید.
private-link-dead = این یادداشت دیگر روی تابلو نیست، یا لینک خصوصی ناقص است.

## News from the team, and dates

new-mark = جدید
notices = اطلاعیه‌های تیم مهد
repeat-weekly = هر هفته تا { $day }
repeat-every = هر { $weeks } هفته یک بار تا { $day }
repeat-except = به‌جز { $days }
add-to-calendar = افزودن به تقویم

## What unfolds in the form

fold-contact = نام، راه تماس و پاسخ‌ها
fold-event = با تاریخ
fold-tabs = با فهرست نام‌نویسی
fold-expiry = مدت ماندن روی تابلو
tabs-help = دیگران نام‌نویسی می‌کنند، مثلاً برای «کیک» یا «من می‌خواهم». نام‌ها را فقط شما و تیم مهد می‌بینید.

## Tear-off tabs

take = نام‌نویسی
take-help = نام و پیام شما را فقط تیم مهد و نویسندهٔ یادداشت می‌بینند.
message = پیام
name-missing = لطفاً نام خود را بنویسید.
taken = نام شما در فهرست ثبت شد.
your-place = در فهرست هستید
give-back = لغو نام‌نویسی
give-back-help = شما اینجا نام‌نویسی کرده‌اید. اگر لغو کنید، جایتان برای دیگران خالی می‌شود.
given-back = جای شما دوباره خالی شد.
no-takers = هنوز هیچ‌کس.
free-place = خالی کردن جا
free-place-warning = نام { $name } از فهرست برداشته می‌شود و در Kibo از آن باخبر می‌شود.

## Reports

report = گزارش
report-help = تیم مهد یادداشت را بررسی می‌کند و نمی‌فهمد چه کسی آن را گزارش داده است.
reason = مشکل چیست؟
reason-missing = لطفاً یک دلیل انتخاب کنید.
hint = توضیح
tell-operator = به گردانندهٔ این سایت هم به‌عنوان محتوای غیرقانونی گزارش شود
why-illegal = چرا این محتوا غیرقانونی است؟
email = نشانی ایمیل شما
operator-help = نام و نشانی شما فقط برای گردانندهٔ سایت ایمیل می‌شود.
good-faith = با حسن نیت باور دارم که اطلاعاتی که داده‌ام درست و کامل است.
reported = ممنون. گزارش شما به تیم مهد رسید.
operator-told = به گردانندهٔ سایت هم خبر داده شد.
operator-not-told = گزارش ذخیره شد، اما ایمیل هنوز برای گردانندهٔ سایت ارسال نشده است.
report-paused = تا وقتی تابلوها متوقف‌اند، نمی‌توانید اینجا چیزی گزارش دهید. لطفاً با تیم مهد صحبت کنید.
write-to-operator = دربارهٔ محتوای غیرقانونی می‌توانید مستقیم به گردانندهٔ سایت بنویسید:

## The bell and the home screen

bell-off = خبرم کن
bell-on = اعلان‌ها روشن است
bell-title = اعلان‌ها
push-denied = مرورگر شما به این سایت اجازهٔ ارسال اعلان نمی‌دهد. در تنظیمات سایت (کنار نشانی) یا تنظیمات گوشی اجازه بدهید و دوباره روی زنگوله بزنید.
push-unsupported = این مرورگر نمی‌تواند اعلان دریافت کند. اگر لینک را در یک پیام‌رسان باز کرده‌اید، آن را در مرورگر همیشگی خود باز کنید.
push-failed = مرورگر شما نتوانست اعلان‌ها را روشن کند. بعداً دوباره تلاش کنید، اما نه در پنجرهٔ ناشناس.
marks-instead = در هر حال، آنچه هنوز ندیده‌اید علامت «جدید» دارد.
install-help = در آیفون و آیپد (از iOS 16.4 به بعد) اعلان‌ها فقط وقتی می‌رسند که تابلو روی صفحهٔ اصلی دستگاه باشد:
install-step-share = در سافاری روی «Share» (به آلمانی «Teilen») بزنید.
install-step-add = گزینهٔ «Add to Home Screen» (به آلمانی «Zum Home-Bildschirm») را انتخاب کنید.
install-step-open = تابلو را از همان‌جا باز کنید و روی زنگوله بزنید.
new-link = لینک یا کد جدید
open-link = باز کردن
new-link-dead = این کد کار نمی‌کند. آیا کامل است؟

## Dates, polls and appointments

urgent-from-team = فوری · از طرف تیم مهد
calendar = تقویم
standing-info = اطلاعات مفید
no-dates = فعلاً رویدادی در پیش نیست.
subscribe = اشتراک تقویم
subscribe-help = یک بار مشترک شوید تا رویدادهای تیم در تقویم شما بیاید. تغییرها خودکار می‌رسند، گاهی با یک روز تأخیر.
subscribe-in-app = باز کردن در برنامهٔ تقویم
subscribe-at-google = اندروید: افزودن به تقویم گوگل
subscribe-at-google-help = اگر روی گوشی انجام نشد، یک بار آن را روی رایانه انجام دهید. سپس تقویم را در تنظیمات برنامهٔ تقویم روشن کنید.
subscribe-by-address = یا این نشانی را به تقویم خود اضافه کنید (در گوگل، گزینهٔ «از نشانی وب»):
link-title = این سایت باز شود؟
link-warning = این لینک از طرف تیم مهد نیست و به این نشانی می‌رود:
poll-one = نظرسنجی بدون نام
poll-several = نظرسنجی بدون نام، با امکان انتخاب چند پاسخ
voters = { $count } رأی
poll-until = مهلت تا { $day }
poll-is-closed = پایان‌یافته
vote = ثبت رأی
choose-answer = لطفاً یک پاسخ انتخاب کنید.
vote-counted = رأی شما ثبت شد.
mark-seen = دیدم
seen-counted = ثبت شد که دیده‌اید.
appointment-free = خالی
appointment-over = گذشته
your-appointment = نوبت شما: { $time }
swap-help = با این کار نوبت قبلی شما خالی می‌شود: { $time }
place-lost = «{ $title }»: نام شما دیگر برای «{ $tab }» در فهرست نیست. این جا خالی یا لغو شده است.
date-moved = زمان جدید «{ $title }»: { $date }. نام شما همچنان در فهرست است.
date-removed = «{ $title }» دیگر تاریخ ندارد. نام شما همچنان در فهرست است.
responses-closed = تیم این تابلو را فقط‌خواندنی کرده است. فعلاً امکان شرکت نیست.
check-year = لطفاً سال را بررسی کنید. باید میلادی و چهاررقمی باشد.

## The start page, replies and the search

sections = بخش‌ها
done = تمام
go-on-with-mine = ادامهٔ پیش‌نویس من
start-tab = خانه
search-tab = جستجو
mine-tab = مال من
next-dates = امروز و روزهای آینده
today = امروز
tomorrow = فردا
for-you = برای شما
changed-mark = تغییر کرده
changed-since-sign-up = شما اینجا نام‌نویسی کرده‌اید.
nothing-new = چیز جدید دیگری نیست.
also-up = دیگر مطالب تابلو
unread-count = { $count } جدید
further = موارد دیگر: { $count }
info-tab = اطلاعات
notice-menu = بیشتر دربارهٔ این اطلاعیه
other-kitas = مهدهای دیگر من
welcome = خوش آمدید
which-groups = فرزند شما در کدام گروه است؟
want-bell = می‌خواهید از خبرهای تازه باخبر شوید؟
please-confirm = لطفاً بخوانید و تأیید کنید
please-book = لطفاً یک نوبت انتخاب کنید
please-vote = لطفاً رأی بدهید
my-groups = گروه‌های من
groups-help = صفحهٔ خانه، تقویم و زنگوله فقط همین گروه‌ها و آنچه برای همه است را نشان خواهند داد. اگر چیزی را علامت نزنید، همه را می‌بینید.
which-board = روی کدام تابلو؟
bell-lost = مرورگر شما اعلان‌ها را خاموش کرده است. برای روشن کردن دوباره، روی زنگوله بزنید.
bell-unconfirmed = اعلان‌ها: هنوز تأیید نشده
bell-silent = تیم اعلان‌های این تابلوها را خاموش کرده است: { $names }
install-keeps-nothing = برنامه در آنجا هنوز گروه‌ها، یادداشت‌ها و جاهای شما را نمی‌شناسد. اول لینک خصوصی خود را کپی کنید و آنجا در بخش «مال من» بچسبانید.
offline-since = اتصال برقرار نیست. اطلاعیه‌ها و رویدادهای تیم را می‌بینید. آخرین به‌روزرسانی: { $time }.
updating-since = آخرین به‌روزرسانی: { $time }. در حال به‌روزرسانی …
share = هم‌رسانی
share-help = این لینک همهٔ بخش‌های دیگر مهد شما را هم باز می‌کند. آن را فقط به خانواده‌های همین مهد بدهید.
post-gone-title = این دیگر روی تابلو نیست
post-gone = برداشته شده یا مهلتش تمام شده است.
post-needs-card = یا فقط با کارت کودکی از همان گروه باز می‌شود.
search = جستجو
search-label = در همهٔ یادداشت‌ها و اطلاعیه‌ها
nothing-found-title = چیزی پیدا نشد
nothing-found = با کلمه‌های کمتر یا بخشی از یک کلمه امتحان کنید.
my-notes = یادداشت‌های من
my-places = نام‌نویسی‌های من
my-votes = رأی‌های من
nothing-mine = یادداشت‌ها، جاها و رأی‌های شما اینجا نشان داده خواهند شد.
other-browser = انتقال به دستگاه دیگر
other-browser-help = چون حساب کاربری ندارید، فقط این مرورگر می‌داند چه چیزهایی مال شماست. لینک خصوصی شما آن‌ها را منتقل می‌کند.
paste-private-link = لینک خصوصی را اینجا بچسبانید
adopt = انتقال
private-link-adopted = هر چه هنوز روی تابلو بود منتقل شد.
private-link-incomplete = این لینک خصوصی کامل نیست. لطفاً دوباره همهٔ آن را کپی کنید.
reply = پاسخ
send-reply = ارسال
reply-help = این را فقط تیم مهد و نویسندهٔ یادداشت می‌خوانند. اینجا نمی‌توانند به شما پاسخ دهند، پس راه تماس خود را بنویسید.
reply-sent = پاسخ شما ارسال شد.
allow-replies = دیگران بتوانند به من پاسخ دهند
reply-count = { $count } پاسخ
sign-up-count = { $count } نام‌نویسی
goes-with-it = با این کار از دست می‌رود: { $responses }
report-reply-help = تیم مهد این پاسخ به یادداشت شما را بررسی می‌کند.
signed-up-unsure = نام شما ثبت شده، اما شاید نه با این اطلاعات. برای اطمینان دوباره ارسال کنید.
note-has-arrived = ارسال قبلی شما رسیده و به این شکل روی تابلو است. تغییرهای بعدی شما هنوز ذخیره نشده‌اند.
correct-that-note = اصلاح همان یادداشت
pin-as-second = گذاشتن یادداشت دوم
note-changed-since = از وقتی این پیش‌نویس را شروع کرده‌اید، یادداشت تغییر کرده است. حالا به این شکل است:
decide-on-draft = لطفاً اول تصمیم بگیرید که پیش‌نویس را ادامه می‌دهید یا دور می‌اندازید.
no-edits-left = این یادداشت ده بار ویرایش شده است. حالا فقط مدت ماندنش روی تابلو را می‌توان تغییر داد.
gone-before-date = یادداشت فقط تا { $day } روی تابلو می‌ماند، یعنی پیش از تاریخ رویداد برداشته می‌شود.

## Pictures, PDFs and approval

fold-photos = عکس‌ها
take-photo = گرفتن عکس
choose-photos = انتخاب عکس
choose-files = انتخاب PDF یا تصویر
no-children-in-pictures = لطفاً کودکان را نشان ندهید. هر کس لینک را داشته باشد تصویرها را می‌بیند.
no-more-files = بیشتر از { $limit } مورد جا نمی‌شود. بقیه اضافه نشدند.
file-description = در آن چه دیده می‌شود؟ (اختیاری)
remove-file = حذف
file-too-big = حجم فایل بیشتر از { $limit } مگابایت است. لطفاً آن را کوچک‌تر کنید.
file-too-big-for-proxy = این سرور فایلی به این بزرگی را نمی‌پذیرد. لطفاً آن را کوچک‌تر کنید یا به گردانندهٔ سایت خبر دهید.
file-has-not-arrived = یکی از فایل‌ها نرسیده است. لطفاً دوباره تلاش کنید یا آن را حذف کنید.
pdf-keeps-metadata = Kibo نمی‌تواند داده‌های پنهان این PDF، مانند نام نویسنده یا محل گرفتن عکس‌ها، را حذف کند. شاید محافظت‌شده یا امضاشده باشد. هر کسی که لینک را دارد می‌تواند آن‌ها را بخواند. برای جلوگیری، آن را به‌صورت PDF تازه چاپ و همان را انتخاب کنید.
pdf-keeps-metadata-send-again = یک PDF داده‌های پنهان خود را نگه می‌دارد. لطفاً آن را حذف کنید، یا اگر اشکالی ندارد دوباره بفرستید.
upload-has-lapsed = این فایل باید دوباره ارسال شود.
choose-file-again = این فایل دیگر موجود نیست. لطفاً آن را حذف و دوباره انتخاب کنید.
picture-number = تصویر { $number }
picture-of = تصویر { $number } از { $all }
previous-picture = قبلی
next-picture = بعدی
team-approves-first = والدین دیگر این یادداشت را فقط پس از تأیید تیم می‌بینند.
sent-for-approval = یادداشت شما در انتظار تأیید است.
note-is-waiting = در انتظار تأیید تیم
note-was-refused = تیم این یادداشت را تأیید نکرد. فقط شما آن را می‌بینید.
place-in-doubt = «{ $title }» فعلاً روی تابلو نیست. نام‌نویسی شما برای «{ $label }» فقط در صورتی معتبر است که یادداشت برگردد.

## Waits, translation, paper and a new year

in-minutes = { $count ->
    [one] { $count } دقیقه دیگر
   *[other] { $count } دقیقه دیگر
}
in-hours = { $count ->
    [one] { $count } ساعت دیگر
   *[other] { $count } ساعت دیگر
}
translate = ترجمه
machine-translated = ترجمهٔ ماشینی
show-original = نمایش متن اصلی
week-on-paper = چاپ برنامهٔ هفته
year-on-paper = چاپ روزهای تعطیل
link-ends = این لینک فقط تا پایان روز { $day } کار می‌کند. کد جدید را وارد کنید
link-ends-help = کد روی پوستر جدید در مهد است. گروه‌ها، یادداشت‌ها، جاها و اعلان‌های شما می‌مانند. باید دوباره مشترک تقویم شوید.
that-is-the-old-link = این هنوز کد قدیمی است. کد جدید روی پوستر جدید است.

## Cards and absences

my-children = فرزندان من
absent-report = اعلام غیبت
absent-who = چه کسی؟
absent-when = چه زمانی؟
absent-other-days = روزهای دیگر
absent-first-day = روز اول
absent-last-day = روز آخر
absent-why = چرا؟
absent-ill = بیماری
absent-holiday = تعطیلات
absent-other = دلیل دیگر
absent-with-message = همراه با پیام
absent-message-help = لازم نیست نام بیماری را بگویید.
private-to-child = این را فقط تیم و کسانی که کارت فرزند شما را دارند می‌بینند.
absent-consent = با ارسال، موافقت می‌کنید که مهدکودک آن را تا ۳۰ روز پس از آن نگه دارد.
absent-send = ارسال
absent-child-missing = لطفاً یک کودک را انتخاب کنید.
absent-already = برای { $name } قبلاً اعلام شده است: { $absence }
absent-arrived = اعلام شما رسید.
absent-not-arrived = اعلام برای { $names } نرسیده است! لطفاً به مهد تلفن کنید.
absent-unseen = اعلام به مهد رسید
absent-seen = تیم آن را دید
absent-by-team = تیم آن را ثبت کرد
absent-change = تغییر
absent-change-title = تغییر اعلام غیبت
absent-withdraw = پس گرفتن اعلام غیبت
absent-withdraw-help = در این صورت تیم مثل همیشه منتظر { $name } است.
absent-withdrawn = اعلام شما پس گرفته شد.
to-childs-kita = به مهد این کودک
note-is-public = یادداشت شما را هر کس لینک را داشته باشد می‌خواند. فرزندتان بیمار است؟ فقط به تیم بگویید:
my-cards = کارت‌ها
enter-card = وارد کردن کارت فرزند
enter-card-help = با کارتی که از مهد گرفته‌اید می‌توانید اینجا غیبت فرزندتان را اعلام کنید. کد آن را بنویسید یا نشانی آن را بچسبانید.
code-on-card = کد روی کارت
keep-card = افزودن
card-added = کارت اضافه شد.
card-incomplete = این کد یک کارت نیست. کد { $length } حرف و رقم دارد.
card-dead = این کارت معتبر نیست. لطفاً کد را بررسی کنید یا از تیم مهد کارت تازه بخواهید.
card-not-kept = این مرورگر نمی‌تواند کارت را نگه دارد. لطفاً آن را در مرورگر همیشگی خود باز کنید، نه در پنجرهٔ خصوصی.
card-has-ended = یکی از کارت‌های این دستگاه دیگر معتبر نیست. تیم مهد می‌تواند کارت تازه‌ای به شما بدهد. تا آن زمان اگر فرزندتان نمی‌آید لطفاً تلفن کنید.
forget-card = حذف
forget-card-help = این دستگاه کارت و کودک را فراموش می‌کند. کارت معتبر می‌ماند و غیبت‌های اعلام‌شده باقی می‌مانند.
card-forgotten = کارت از این دستگاه حذف شد.
install-needs-card = کد روی کارت فرزندتان را آنجا دوباره وارد کنید.
council-band = از طرف شورای والدین

## Questions, appointments and messages for a child

only-with-card = فقط برای خانواده‌های دارای کارت
asks-consent = رضایت‌نامه
asks-emergency-care = نگهداری اضطراری
asks-holiday-care = نگهداری در تعطیلات
asks-own = پرسشی برای هر کودک
answer-until = مهلت پاسخ: { $day }
answers-closed = مهلت تمام شده است.
asked-anew = اطلاعیه تغییر کرده و پاسخ‌های قبلی دیگر معتبر نیستند. لطفاً دوباره آن را بخوانید.
answer-by-card = لطفاً با کارت فرزندتان پاسخ دهید یا به تیم بگویید.
no-answer-yet = بدون پاسخ
answer-missing-for = لطفاً برای { $names } پاسخ دهید
give-answer = پاسخ دادن
own-answer-for = پاسخ برای { $name }
own-answer-so-far = پاسخ فعلی: { $answer }
own-answer-arrived = پاسخ شما رسید.
own-comment = توضیح
choose-one = یک پاسخ انتخاب کنید
choose-several = یک یا چند پاسخ انتخاب کنید
care-on-which-days = فرزندتان چه روزهایی می‌آید؟
care-on-all-days = همهٔ روزها
care-days-help = اگر به نگهداری نیاز ندارید، بدون انتخاب روز بفرستید.
no-care-needed = نیازی به نگهداری نیست
places-not-given-yet = تیم هنوز تصمیم نگرفته است.
child-has-place = برای { $name } جا هست.
child-has-no-place = متأسفانه برای { $name } جا نیست.
seen-for-children = برای { $names } دیده‌شده ثبت شد.
childs-appointment = نوبت { $name }: { $time }
book = رزرو
unbook = لغو نوبت
booked = نوبت رزرو شد.
unbooked = نوبت لغو شد.
booked-another-meanwhile = فرزند شما اکنون نوبت دیگری دارد و آن نوبت برقرار می‌ماند.
family-thread-of = پیام‌ها: { $name }
family-thread-readers = این را تیم گروه و همهٔ کسانی که کارت { $name } را دارند می‌خوانند.
not-for-emergencies = برای موارد اضطراری نیست: در آن صورت تلفن کنید.
family-thread-closed = در این مهدکودک فقط می‌توان به پیام تیم پاسخ داد. لطفاً تلفن کنید.
say-picked-up-by-another = امروز شخص دیگری دنبال کودک می‌آید.
say-comes-later = امروز دیرتر می‌آییم.
say-please-call = لطفاً تماس بگیرید.
arrived-at-kita = به مهدکودک رسید
read-by-team = تیم آن را خواند
message-from-team = پیامی از تیم
message-unconfirmed = شاید پیام شما نرسیده باشد. لطفاً دوباره بفرستید یا تلفن کنید.
