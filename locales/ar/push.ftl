push-several-notes = أوراق جديدة: { $count }
push-tab-taken = رد جديد على ورقتك: { $title }
