// Adds what a served page has for its link, and a static one can't. It keeps to old syntax, like start.js.
(() => {
  const link = (location.pathname.match(/^\/k\/([\w-]+)/) || [])[1];
  if (!link) return;
  const manifest = document.createElement("link");
  manifest.rel = "manifest";
  manifest.href = `/manifest/${link}`;
  document.head.appendChild(manifest);

  const plain = document.querySelector(".trouble-browser a");
  if (!plain) return;
  plain.setAttribute("href", `/plain/${link}`);
  /** @type {HTMLElement} */ (plain.parentElement).hidden = false;
})();
