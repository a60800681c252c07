// A browser's page translation swaps text nodes for <font> elements. Yew keeps the nodes, so it would crash on them or
// change them unseen. Before it touches one, this puts the node back, and the browser then translates it anew.
(() => {
  /** @type {WeakMap<Node, Node>} */
  const translations = new WeakMap();
  const { insertBefore, removeChild } = Node.prototype;
  const nodeValue = /** @type {PropertyDescriptor} */ (Object.getOwnPropertyDescriptor(Node.prototype, "nodeValue"));

  /** @param {MutationRecord[]} changes */
  function note(changes) {
    for (const change of changes) {
      const nearby = [change.addedNodes[0], change.previousSibling, change.nextSibling];
      const font = nearby.find((node) => node?.nodeName === "FONT");
      change.removedNodes.forEach((node) => {
        if (font && node.nodeType === Node.TEXT_NODE) translations.set(node, font);
      });
    }
  }
  const observer = new MutationObserver(note);
  observer.observe(document.body, { childList: true, subtree: true });

  /**
   * Returns whether the node is in the page, as far as a translation has a say.
   * @param {Node | null} node
   */
  function restore(node) {
    if (!node || node.parentNode || node.nodeType !== Node.TEXT_NODE) return true;
    note(observer.takeRecords());
    const font = translations.get(node);
    if (!font?.parentNode) return false;
    font.parentNode.replaceChild(node, font);
    return true;
  }

  Node.prototype.insertBefore = function (node, next) {
    restore(node);
    return /** @type {typeof node} */ (insertBefore.call(this, node, restore(next) ? next : null));
  };
  Node.prototype.removeChild = function (node) {
    return restore(node) ? /** @type {typeof node} */ (removeChild.call(this, node)) : node;
  };
  Object.defineProperty(Node.prototype, "nodeValue", {
    get: nodeValue.get,
    set(text) {
      restore(this);
      /** @type {(text: string) => void} */ (nodeValue.set).call(this, text);
    },
  });
})();
