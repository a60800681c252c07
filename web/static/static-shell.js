// For the page that is the same for every link: that of a static host, and the one that the service worker keeps. It adds
// what depends on the link, and makes way for a newer release. At `/card`, it takes the card out of the address before the
// app has even arrived. It keeps to old syntax, like start.js.
(() => {
  if (/^\/card/.test(location.pathname)) {
    const hideCard = () => location.hash && history.replaceState(`/card${location.hash}`, "", "/card");
    hideCard();
    // A card that is scanned into a tab which shows this page changes only the fragment.
    addEventListener("hashchange", () => {
      hideCard();
      location.reload();
    });
  }

  const link = (location.pathname.match(/^\/k\/([\w-]+)/) || [])[1];
  if (!link) return;
  const manifest = document.createElement("link");
  manifest.rel = "manifest";
  manifest.href = `/manifest/${link}`;
  document.head.appendChild(manifest);

  const plain = document.querySelector(".trouble-browser a");
  if (plain) {
    plain.setAttribute("href", `/plain/${link}`);
    /** @type {HTMLElement} */ (plain.parentElement).hidden = false;
  }

  if (!("serviceWorker" in navigator && navigator.serviceWorker.controller)) return;
  // Both as in sw.js.
  const [CACHE, SHELL] = ["kept-app", "/k/offline"];
  /** @param {string} page */
  const assetsOf = (page) => Array.from(page.match(/\/assets\/[\w.-]+/g) || []);
  const running = assetsOf(document.head.innerHTML);
  fetch(`${SHELL}?lang=${document.documentElement.lang}`)
    .then((response) => (response.ok ? response.text() : Promise.reject()))
    // A proxy's maintenance page is no newer release.
    .then((page) => (page.includes("data-wasm") ? page : Promise.reject()))
    .then((page) => running.some((asset) => !assetsOf(page).includes(asset)))
    .then((isOutdated) => isOutdated && caches.open(CACHE).then((cache) => cache.delete(SHELL, { ignoreVary: true })))
    // Only if the kept page has gone, so that this can't go on for ever.
    .then((isRemoved) => isRemoved && location.reload())
    .catch(() => {});
})();
