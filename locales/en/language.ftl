### The language itself. `locale` is what browsers get for dates, waits and plurals, and `direction` is ltr or rtl.
### `weekdays` begin with Monday, and `detected-as` is the language's code in the whatlang crate.

locale = en-GB
direction = ltr
name = English
short-name = EN
poster-welcome = Welcome! Scan, read and join in. No sign-up.
card-sentences = Scan the code with your phone to report your child absent and read the Kita’s news. This card is like a key: please keep it within your family.
weekdays = Mon, Tue, Wed, Thu, Fri, Sat, Sun
comma = ,{ " " }
detected-as = eng
