# The Gregorian calendar and Western digits, as on the Kita’s own notices.
locale = fa-u-ca-gregory-nu-latn
direction = rtl
name = فارسی
short-name = فا
poster-welcome = خوش آمدید! اسکن کنید، بخوانید و همراه شوید. بدون ثبت‌نام.
card-sentences = برای اعلام غیبت کودک و خواندن خبرهای مهدکودک، کد را با گوشی اسکن کنید. این کارت مثل کلید است: لطفاً آن را فقط به اعضای خانواده بدهید.
weekdays = دوشنبه, سه‌شنبه, چهارشنبه, پنجشنبه, جمعه, شنبه, یکشنبه
comma = ،{ " " }
detected-as = pes
