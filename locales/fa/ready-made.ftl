## Kinds

title-for-group = { $title } ({ $group })
closed-title = مهد تعطیل است
closing-early-title = زودتر تعطیل می‌کنیم
reduced-care-title = پذیرش محدود کودکان
illness-title = موارد ابتلا در مهد: { $illness }
outing-title = اردو
parents-evening-title = جلسهٔ والدین
please-bring-title = لطفاً همراه بیاورید
closed-text = در این مدت از کودکان نگهداری نمی‌شود.
closing-early-text = لطفاً حداکثر تا این ساعت دنبال فرزندتان بیایید.
reduced-care-text = فقط می‌توانیم از تعداد کمی از کودکان نگهداری کنیم. لطفاً اگر ممکن است فرزندتان را در خانه نگه دارید.
outing-text = به اردو می‌رویم. لطفاً سر وقت بیایید و به فرزندتان لباس مناسب هوا بپوشانید.
parents-evening-text = از همهٔ والدین صمیمانه دعوت می‌کنیم.

## Illnesses. When a child may return is for the Kita and a doctor to say

illness-lice = شپش سر
illness-stomach-bug = عفونت معده و روده
illness-scarlet-fever = مخملک
illness-chickenpox = آبله‌مرغان
illness-hand-foot-mouth = بیماری دست، پا و دهان
illness-conjunctivitis = التهاب ملتحمهٔ چشم
illness-flu = آنفلوانزا
illness-covid = کرونا
illness-fifth-disease = بیماری پنجم
illness-whooping-cough = سیاه‌سرفه
illness-worms = کرمک
illness-scabies = گال
illness-check-the-hair = لطفاً امروز موهای فرزندتان را بررسی کنید و اگر شپش یا تخم شپش دیدید به ما خبر دهید.
illness-watch-for-signs = لطفاً مراقب علائم باشید. اگر فرزندتان علائمی دارد، او را در خانه نگه دارید و به ما خبر دهید.

## What to bring

item-rain-gear = لباس بارانی
item-rubber-boots = چکمهٔ لاستیکی
item-spare-clothes = لباس اضافه
item-warm-clothes = لباس گرم
item-sun-hat = کلاه آفتابی
item-sunscreen = کرم ضدآفتاب
item-nappies = پوشک
item-slippers = کفش روفرشی
item-sports-kit = لباس ورزشی
item-swimwear = لباس شنا
item-packed-lunch = خوراکی
item-water-bottle = قمقمهٔ آب
items-to-bring = فرزندتان این‌ها را لازم دارد: { $items }.

## Answers and messages

answer-yes = بله
answer-no = خیر
answer-needs-place = به جا نیاز داریم
answer-can-manage = در صورت لزوم بدون جا هم از پسش برمی‌آییم
answer-stays-home = در خانه می‌مانیم
message-picked-up-by-another = امروز شخص دیگری دنبال کودک می‌آید.
message-comes-later = امروز دیرتر می‌آییم.
message-nappies-missing = پوشک تمام شده است. لطفاً بیاورید.
message-spare-clothes-missing = لباس اضافه تمام شده است. لطفاً بیاورید.
message-please-call = لطفاً تماس بگیرید.
