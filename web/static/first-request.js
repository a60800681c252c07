// Asks for the start page's data while the app is still on its way. It keeps to old syntax, like start.js.
(() => {
  const TIMEOUT_MS = 20000;
  // The build puts operations/parents/posts.graphql here.
  const query = "POSTS_GRAPHQL";

  /** @param {string} name */
  const stored = (name) => {
    try {
      return localStorage.getItem(name);
    } catch (_refused) {
      return null;
    }
  };

  const link = (location.pathname.match(/^\/k\/([\w-]+)/) || [])[1];
  if (!link) return;
  const language = stored("kibo:language") || document.documentElement.lang;
  const variables = stored(`kibo:first-request:${link}`) || JSON.stringify({ link, ids: [], authorKeys: [], keys: [] });
  const abort = new AbortController();
  setTimeout(() => abort.abort(), TIMEOUT_MS);
  /** @type {Promise<unknown> | undefined} */
  let answer = fetch("/graphql", {
    method: "POST",
    headers: { "Content-Type": "application/json", "Accept-Language": language },
    body: `{"operationName":"Start","query":${JSON.stringify(query)},"variables":${variables}}`,
    signal: abort.signal,
  }).then((response) => response.json());
  // The app learns of a failure when it takes the answer.
  answer.catch(() => {});

  window.kiboFirstAnswer = (wantedVariables, wantedLanguage) => {
    const fitting = wantedVariables === variables && wantedLanguage === language ? answer : undefined;
    answer = undefined;
    return fitting;
  };
})();
