/** The three addresses that a server with `--demo` has printed. */
export function demoAddresses(server) {
  const [parents, card, head] = [/\S+\/k\/\w+/, /\S+\/card#\w+/, /\S+\/demo\/\w+/].map(
    (pattern) => server.output().match(pattern)[0],
  );
  return { parents, card, head };
}
