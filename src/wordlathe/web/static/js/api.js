// Talking to the server. Every failure is thrown as an Error whose message says what to do.

const UNREACHABLE = "Wordlathe is not answering. Start it again with “wordlathe serve”, then try once more.";

const failure = (body) => Object.assign(new Error(body.error), body);

async function send(method, path, body, signal) {
  const isJson = body !== undefined && !(body instanceof Blob);
  const headers = isJson ? { "Content-Type": "application/json" } : {};
  const request = { method, headers, signal, body: isJson ? JSON.stringify(body) : body };
  const reply = await fetch(`/api/${path}`, request).catch(() => {
    throw new Error(UNREACHABLE);
  });
  if (!reply.ok) throw failure(await reply.json());
  return reply;
}

export const ask = async (method, path, body) => (await send(method, path, body)).json();

export const get = (path, parameters = {}) => ask("GET", `${path}?${new URLSearchParams(parameters)}`);

/** Long work. `done` settles with its result; `cancel` keeps what was found, and `abandon` does not. */
export function startTask(path, body, listen) {
  const connection = new AbortController();
  let began;
  const id = new Promise((resolve) => (began = resolve));

  async function follow() {
    for await (const [event, data] of events(await send("POST", path, body, connection.signal))) {
      if (event === "done") return data;
      if (event === "error") throw failure(data);
      if (event === "started") began(data.id);
      else listen(event, data);
    }
    throw new Error(UNREACHABLE);
  }

  const abandon = () => connection.abort();
  return { done: follow(), abandon, cancel: async () => ask("DELETE", `tasks/${await id}`).catch(abandon) };
}

async function* events(reply) {
  const reader = reply.body.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  for (;;) {
    const { value, done } = await reader.read().catch(() => ({ done: true }));
    if (done) return;
    unread += value;
    // An event may be very long, and has no line end inside its data.
    if (!value.includes("\n")) continue;
    const blocks = unread.split("\n\n");
    unread = blocks.pop();
    for (const block of blocks) {
      const [, event, data] = block.match(/^event: (\w+)\ndata: (.*)$/s);
      yield [event, JSON.parse(data)];
    }
  }
}
