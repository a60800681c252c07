// Puts the Kitas that this browser has opened on the front page. It keeps to old syntax, like start.js.
(() => {
  // As in store/mine/kitas.rs.
  const SLOTS = "kibo:my-kita:";
  const list = /** @type {HTMLElement} */ (document.getElementById("my-kitas"));
  try {
    for (const slot of Object.keys(localStorage).sort()) {
      const known = slot.startsWith(SLOTS) && /^([\w-]+) (.+)/.exec(localStorage.getItem(slot) || "");
      if (!known) continue;
      const link = Object.assign(document.createElement("a"), { href: `/k/${known[1]}`, textContent: known[2] });
      list.appendChild(Object.assign(link, { className: "button primary", dir: "auto" }));
      list.hidden = false;
    }
  } catch (_refused) {}
})();
