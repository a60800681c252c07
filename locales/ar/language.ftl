# Western digits, as on the Kita’s own notices.
locale = ar-u-nu-latn
direction = rtl
name = العربية
short-name = عربي
poster-welcome = أهلًا بكم! امسحوا الرمز واقرؤوا وشاركوا. دون تسجيل.
weekdays = الاثنين, الثلاثاء, الأربعاء, الخميس, الجمعة, السبت, الأحد
detected-as = ara
