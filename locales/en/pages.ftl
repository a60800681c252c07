### The pages that need no app.

page-imprint = Imprint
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
