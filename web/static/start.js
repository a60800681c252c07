// Starts the app, or has the page say why it can't. It keeps to old syntax: it must run where the app does not.
(() => {
  const address = document.body.getAttribute("data-wasm") || "";

  /** @param {"browser" | "connection"} trouble */
  const explain = (trouble) => document.body.setAttribute("data-trouble", trouble);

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
