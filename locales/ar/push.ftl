push-several-notes = أوراق جديدة: { $count }
push-tab-taken = رد جديد على ورقتك: { $title }
push-something-new = هناك شيء جديد.
push-something-urgent = هناك أمر عاجل.
push-reminder = ما زالت الروضة تنتظر ردك.
