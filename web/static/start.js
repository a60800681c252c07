// Starts the app, or has the page say why it can't. It keeps to old syntax: it must run where the app does not.
(() => {
  const address = document.body.getAttribute("data-wasm") || "";

  /** @param {"browser" | "connection"} trouble */
  const explain = (trouble) => document.body.setAttribute("data-trouble", trouble);

  // The server knows only the browser's language. Asked for now, the chosen one is there if the connection goes.
  try {
    const chosen = document.body.getAttribute("data-app") === "parents" && localStorage.getItem("kibo:language");
    if (chosen && chosen !== document.documentElement.lang) explainIn(chosen);
  } catch (_refused) {}

  /** @param {string} language */
  function explainIn(language) {
    const request = new XMLHttpRequest();
    request.open("GET", `${location.pathname}?lang=${encodeURIComponent(language)}`);
    request.responseType = "document";
    request.onload = () => {
      const [page, shown] = [request.response, document.querySelector(".trouble")];
      if (!page || !shown || !page.querySelector(".trouble")) return;
      for (const part of Array.from(document.querySelectorAll(".trouble, footer"))) {
        part.replaceWith(page.querySelector(`.${part.className.split(" ").pop()}`));
      }
      document.documentElement.lang = page.documentElement.lang;
      document.documentElement.dir = page.documentElement.dir;
    };
    request.send();
  }

  if (typeof WebAssembly !== "object") {
    explain("browser");
    return;
  }
  fetch(address).then(
    (response) => {
      if (!response.ok) return explain("connection");
      // The app's own script is missing where the browser could not read its syntax.
      if (typeof wasm_bindgen !== "function") return explain("browser");
      return wasm_bindgen({ module_or_path: response }).catch((error) => {
        // A download that breaks off is a TypeError.
        explain(error instanceof TypeError ? "connection" : "browser");
        throw error;
      });
    },
    () => explain("connection"),
  );
})();
