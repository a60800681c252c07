import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

/** Stands in for LibreTranslate's `POST /translate`. "Kuchen" in Polish is "[pl] Kuchen". */
export async function startTranslator() {
  const service = createServer(async (request, response) => {
    const { q, target } = await json(request);
    translator.asked.push(...q);
    const [status, answer] = q.some(translator.failsAt)
      ? [500, { error: "Cannot translate text" }]
      : [200, { translatedText: q.map((text) => `[${target}] ${text}`) }];
    response.writeHead(status, { "Content-Type": "application/json" }).end(JSON.stringify(answer));
  }).listen(0, "127.0.0.1");
  await once(service, "listening");
  const translator = {
    url: `http://127.0.0.1:${service.address().port}`,
    /** Every text that has arrived. */
    asked: [],
    failsAt: (_text) => false,
    stop: () => once(service.close(), "close"),
  };
  return translator;
}
