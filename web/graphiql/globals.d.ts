// Defined by the scripts that the bundle puts in front of start.js.
declare const GraphiQL: unknown;
declare const React: { createElement(component: unknown, properties: object): unknown };
declare const ReactDOM: { createRoot(container: Element | null): { render(element: unknown): void } };
