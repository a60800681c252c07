### The pages that need no app.

page-imprint = Imprint
page-terms = Terms of use
page-accessibility = Accessibility
page-privacy = Privacy
page-loading = Loading …
page-home-title = The notice board for your daycare centre
page-home = What the team has to say, when the Kita is closed, who brings cake and who gives away boots: Kibo has it all in one place, with no account, no adverts and no tracking.
page-home-way-in = Your Kita’s link takes you to its board. The Kita’s team will give it to you.
page-not-found-title = There is nothing here
page-not-found = There is no such page. Perhaps part of the link is missing? The Kita’s team has the right one.
page-go-home = Home
page-no-scripts-title = Kibo needs JavaScript
page-no-scripts = Please switch it on for this page and reload.
page-old-browser-title = This browser can’t open Kibo
page-old-browser = Kibo needs WebAssembly. Please update this browser, or open the link in another one. In an iPhone’s Lockdown Mode, this site needs an exception.
page-offline-title = No connection
page-offline = Kibo could not be loaded. Please check the connection and reload the page.
page-code = Or type the code from the poster
page-open = Open
page-preview = Kibo on a phone: an urgent notice and the next dates

## The view, on old phones, paper and a screen

page-plain-view = Read the team’s notices
view-gone = This address doesn’t work, or no longer does. The Kita’s team has the right one.
view-ends = This address works only until { $day }. The Kita’s team has the new one.
view-bad-day = The day in this address must look like 2027-01-31, and be close to today.
view-urgent = Urgent
view-council = Parents’ council
view-news = Notices
view-dates = Dates
view-info = Good to know
view-nothing = There are no notices here at the moment.
view-as-of = As of { $time }
view-week = The week
view-week-of = The week: { $first } – { $last }
view-next-week = Next week
view-year = Closures
view-languages = Languages
view-show = Show
view-print = Print
view-respond = Respond in the app, or tell the team.
view-has-files = Ask the team for the attachment.
view-machine-made = Machine translation
view-original = Original
view-awaits-translation = Some of it is not translated yet. Please reload the page in a moment.
view-left-out = Notices that didn’t fit on this sheet: { $count }. Please ask the team.
view-only-dated = This lists only what the team has entered with a date.
calendar-subscribe-again = Kita calendar: please subscribe again
