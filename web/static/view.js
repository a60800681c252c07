// For the pages under /v/ and the letter to parents, which work without it. It keeps to old syntax, like start.js.
(() => {
  const REFRESH_MS = 30000;
  const TIMEOUT_MS = 20000;

  const print = document.getElementById("print");
  if (print) {
    print.hidden = false;
    print.addEventListener("click", () => window.print());
    // Until the form is sent, the sheet lacks the languages that were just ticked.
    document.addEventListener("change", () => {
      print.hidden = true;
    });
  }
  if (document.body.className !== "display") return;

  let position = 0;
  let timer = 0;
  /** @type {HTMLElement | undefined} */
  let fresh;

  /** @param {string} selector */
  const all = (selector) => /** @type {HTMLElement[]} */ (Array.from(document.querySelectorAll(selector)));

  /** @param {HTMLElement} body */
  const urgentIn = (body) => Array.from(body.querySelectorAll(".urgent"), (item) => item.getAttribute("data-stamp"));

  /**
   * A new version waits for the next turn, so that no slide changes while it is being read.
   * @param {string | null} [stamp] of the notice to go on with
   */
  function turn(stamp) {
    clearTimeout(timer);
    if (fresh) document.documentElement.replaceChild(fresh, document.body);
    fresh = undefined;
    // Without a connection, nothing else would take these away.
    for (const item of all("[data-ends]")) if (Number(item.dataset.ends) <= Date.now()) item.remove();
    const slides = all(".slide").filter((slide) => slide.querySelector(".item"));
    if (stamp)
      position = Math.max(
        0,
        slides.findIndex((slide) => slide.querySelector(`[data-stamp="${stamp}"]`)),
      );
    if (position >= slides.length) position = 0;
    const open = slides[position++] || document.getElementById("nothing");
    for (const slide of all(".slide")) slide.hidden = slide !== open;
    timer = window.setTimeout(turn, 1000 * Number(open ? open.dataset.seconds || 10 : 10));
  }

  function refresh() {
    const request = new XMLHttpRequest();
    request.open("GET", location.href);
    request.responseType = "document";
    request.timeout = TIMEOUT_MS;
    request.onloadend = () => {
      // After a new link, the page that says so takes the notices' place.
      const isAnswer = (request.status === 200 || request.status === 404) && request.response;
      const page = isAnswer && request.response.querySelector("body.display, body > #app");
      if (page) {
        const known = urgentIn(document.body);
        fresh = /** @type {HTMLElement} */ (document.adoptNode(request.response.body));
        // Only what is urgent doesn't wait.
        const news = urgentIn(fresh).find((stamp) => known.indexOf(stamp) < 0);
        if (news) turn(news);
      }
      for (const mark of all("#offline")) mark.hidden = Boolean(page);
      setTimeout(refresh, REFRESH_MS);
    };
    request.send();
  }

  turn();
  setTimeout(refresh, REFRESH_MS);
})();
