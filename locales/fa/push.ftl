push-several-notes = { $count } یادداشت جدید
push-tab-taken = پاسخ جدید به یادداشت شما: { $title }
push-something-new = مورد تازه‌ای هست.
push-something-urgent = مورد فوری‌ای هست.
push-reminder = مهدکودک هنوز منتظر پاسخ شماست.
