# Western digits, as on the Kita’s own notices.
locale = ar-u-nu-latn
direction = rtl
name = العربية
short-name = عربي
poster-welcome = أهلًا بكم! امسحوا الرمز واقرؤوا وشاركوا. دون تسجيل.
card-sentences = امسحوا الرمز بالهاتف للإبلاغ عن غياب طفلكم وقراءة أخبار الروضة. هذه البطاقة مثل المفتاح: يُرجى عدم مشاركتها خارج العائلة.
weekdays = الاثنين, الثلاثاء, الأربعاء, الخميس, الجمعة, السبت, الأحد
comma = ،{ " " }
detected-as = ara
