// Requests to Tenfold. Every failure becomes a list of problems, each with its cause and fix.

export class Refused extends Error {
  constructor(problems, faults = []) {
    super(problems[0]?.cause);
    Object.assign(this, { problems, faults });
  }
}

const UNREACHABLE = {
  key: "",
  cause: "Tenfold is not answering.",
  fix: "Run “tenfold serve” again, then try once more. Your settings are safe.",
};

async function request(path, options) {
  const reply = await fetch(path, options).catch(() => null);
  if (reply?.ok) return reply;
  const body = await reply?.json().catch(() => null);
  throw new Refused(body?.problems?.length ? body.problems : [UNREACHABLE], body?.faults);
}

async function json(reply) {
  return (await reply).json().catch(() => Promise.reject(new Refused([UNREACHABLE])));
}

export function send(path, body, signal) {
  const headers = { "Content-Type": "application/json" };
  return request(path, { method: "POST", headers, body: JSON.stringify(body), signal });
}

export const post = (path, body, signal) => json(send(path, body, signal));

export const catalog = {};

export async function loadCatalog() {
  Object.assign(catalog, await json(request("/catalog")));
}

export async function upload(path, file) {
  if (file.size > catalog.largestFile) {
    const cause = `This file is larger than ${catalog.largestFile / 2 ** 20} MB.`;
    throw new Refused([{ key: "", cause, fix: "Check that it is the right file." }]);
  }
  return json(request(path, { method: "POST", body: file }));
}

/** A fault in the page's own code is not dressed up as the teacher's. */
export function problemsOf(error) {
  if (error instanceof Refused) return error.problems;
  throw error;
}
