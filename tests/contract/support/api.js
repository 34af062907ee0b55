// A client of the real server that holds every reply to the contract which that server serves.
import assert from "node:assert/strict";
import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";

import { parse } from "yaml";

import { startService } from "../../support/service.js";
import { codesOf, operationAt, resolve } from "./document.js";
import { assertionsFor } from "./schemas.js";

const OWN_HEADERS = ["X-Request-Id", "Server-Timing", "Retry-After", "Allow", "WWW-Authenticate"];

// Not fetch, which will not send the faulty headers that some errors need.
async function exchange(url, { method, headers, body }) {
  const outgoing = request(url, { method, headers, agent: false }).end(body);
  const [reply] = await once(outgoing, "response");
  return { status: reply.statusCode, headers: reply.headers, text: await text(reply) };
}

async function readContract(url) {
  const document = parse((await exchange(`${url}/openapi.yaml`, {})).text);
  return { document, ...assertionsFor(document) };
}

function responseFor({ document }, path, status) {
  // A path outside the document has no operation to list its 404.
  const responses = operationAt(document, path)?.responses ?? {
    404: document.components.responses.NotFound,
  };
  assert.ok(responses[status], `${path} does not document the status ${status}`);
  return resolve(document, responses[status]);
}

function checkHeaders({ document, assertValid }, response, headers) {
  for (const name of new Set([...OWN_HEADERS, ...Object.keys(response.headers)])) {
    const header = resolve(document, response.headers[name]);
    const value = headers[name.toLowerCase()];
    if (value === undefined) {
      assert.ok(!header?.required, `${name} is missing`);
    } else {
      assert.ok(header, `${name} is not documented`);
      assertValid(header.schema, header.schema.type === "integer" ? Number(value) : value);
    }
  }
}

function checkReply(contract, path, reply) {
  const response = responseFor(contract, path, reply.status);
  checkHeaders(contract, response, reply.headers);

  const [type] = reply.headers["content-type"].split(";");
  const media = response.content[type];
  assert.ok(media, `${path} does not document ${type} for ${reply.status}`);
  const body = type.endsWith("json") ? JSON.parse(reply.text) : reply.text;
  contract.assertDocumented(media.schema, body);
  if (type === "application/problem+json") {
    assert.equal(body.status, reply.status);
    assert.ok(codesOf(response).includes(body.code), `${reply.status} omits ${body.code}`);
  }
  return { ...reply, type, media, body };
}

let served;

/**
 * Starts a server that lasts as long as the test `t`. `get` and `post` resolve to a reply with
 * `status`, `headers` and a decoded `body`; `result` resolves to the body of a POST that succeeds.
 */
export async function startApi(t, flags, env) {
  const service = await startService(flags, env);
  // A second SIGTERM cuts a drain short, which the exit status shows.
  const stopAbruptly = () => assert.rejects(service.stop(), /exited with 143/);
  let draining;
  const drain = () => (draining = stopAbruptly());
  t.after(() => (draining ? Promise.all([draining, stopAbruptly()]) : service.stop()));
  const contract = await (served ??= readContract(service.url));

  const send = async (target, options) => {
    const url = new URL(target, service.url);
    return checkReply(contract, url.pathname, await exchange(url, options));
  };
  const get = (target, headers) => send(target, { method: "GET", headers });
  const post = (target, body, headers) => {
    const isRaw = typeof body === "string" || Buffer.isBuffer(body);
    return send(target, { method: "POST", headers, body: isRaw ? body : JSON.stringify(body) });
  };
  const result = async (target, body, headers) => {
    const reply = await post(target, body, headers);
    assert.equal(reply.status, 200, reply.text);
    return reply.body;
  };
  return { ...contract, url: service.url, drain, get, post, result };
}
