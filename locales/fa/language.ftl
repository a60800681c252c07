# The Gregorian calendar and Western digits, as on the Kita’s own notices.
locale = fa-u-ca-gregory-nu-latn
direction = rtl
name = فارسی
short-name = فا
poster-welcome = خوش آمدید! اسکن کنید، بخوانید و همراه شوید. بدون ثبت‌نام.
weekdays = دوشنبه, سه‌شنبه, چهارشنبه, پنجشنبه, جمعه, شنبه, یکشنبه
detected-as = pes
