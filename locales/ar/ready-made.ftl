## Kinds

title-for-group = { $title } ({ $group })
closed-title = الروضة مغلقة
closing-early-title = سنغلق مبكرًا
reduced-care-title = رعاية محدودة
illness-title = حالات في الروضة: { $illness }
outing-title = رحلة
parents-evening-title = اجتماع أولياء الأمور
please-bring-title = يُرجى الإحضار
closed-text = لا توجد رعاية للأطفال خلال هذه الفترة.
closing-early-text = يُرجى استلام طفلكم قبل هذا الوقت.
reduced-care-text = يمكننا رعاية عدد قليل من الأطفال فقط. يُرجى إبقاء طفلكم في المنزل إن أمكن.
outing-text = سنذهب في رحلة. يُرجى الحضور في الموعد وإلباس طفلكم ما يناسب الطقس.
parents-evening-text = يسعدنا دعوة جميع أولياء الأمور.

## Illnesses. When a child may return is for the Kita and a doctor to say

illness-lice = قمل الرأس
illness-stomach-bug = نزلة معوية
illness-scarlet-fever = الحمى القرمزية
illness-chickenpox = جدري الماء
illness-hand-foot-mouth = مرض اليد والقدم والفم
illness-conjunctivitis = التهاب الملتحمة
illness-flu = الإنفلونزا
illness-covid = كورونا
illness-fifth-disease = المرض الخامس
illness-whooping-cough = السعال الديكي
illness-worms = الديدان الدبوسية
illness-scabies = الجرب
illness-check-the-hair = يُرجى فحص شعر طفلكم اليوم وإبلاغنا إذا وجدتم قملًا أو صئبانًا.
illness-watch-for-signs = يُرجى الانتباه إلى الأعراض. إذا ظهرت على طفلكم فأبقوه في المنزل وأبلغونا.

## What to bring

item-rain-gear = ملابس للمطر
item-rubber-boots = حذاء مطاطي
item-spare-clothes = ملابس احتياطية
item-warm-clothes = ملابس دافئة
item-sun-hat = قبعة للشمس
item-sunscreen = واقي الشمس
item-nappies = حفاضات
item-slippers = حذاء داخلي
item-sports-kit = ملابس رياضية
item-swimwear = ملابس سباحة
item-packed-lunch = وجبة خفيفة
item-water-bottle = زجاجة ماء
items-to-bring = يحتاج طفلكم إلى: { $items }.

## Answers and messages

answer-yes = نعم
answer-no = لا
answer-needs-place = نحتاج إلى مكان
answer-can-manage = يمكننا التدبّر دون مكان عند الضرورة
answer-stays-home = سنبقى في المنزل
message-picked-up-by-another = سيستلم الطفلَ شخص آخر اليوم.
message-comes-later = سنأتي متأخرين اليوم.
message-nappies-missing = نفدت الحفاضات. يرجى إحضار المزيد.
message-spare-clothes-missing = لا توجد ملابس احتياطية. يرجى إحضارها.
message-please-call = يرجى الاتصال.
