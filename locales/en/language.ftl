### The language itself. `locale` is what browsers get for dates, waits and plurals, and `direction` is ltr or rtl.

locale = en-GB
direction = ltr
name = English
short-name = EN
poster-welcome = Welcome! Scan, read and join in. No sign-up.
