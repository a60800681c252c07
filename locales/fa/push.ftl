push-several-notes = { $count } یادداشت جدید
push-tab-taken = پاسخ جدید به یادداشت شما: { $title }
