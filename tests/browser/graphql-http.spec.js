import { auditServer } from "graphql-http";
import { expect, test } from "./support/fixtures.js";

test("the endpoint passes every MUST and SHOULD of GraphQL over HTTP", async ({ server }) => {
  const results = await auditServer({ url: `${server.url}/graphql` });
  const binding = results.filter(({ name }) => /^(MUST|SHOULD)/.test(name));
  expect(binding.length).toBeGreaterThan(30);
  expect(binding.filter(({ status }) => status !== "ok").map(({ name, reason }) => `${name}: ${reason}`)).toEqual([]);
});
