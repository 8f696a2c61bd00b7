// Asking the server. It does all the sums and has all the words.

const [REFUSED, STOPPING] = [422, 503];
const KNOCK_EVERY = 1000;
const MOST_AT_ONCE = 2;
let knocking = null;

export class Refusal extends Error {
  constructor(problems) {
    super(problems[0].message);
    this.problems = problems;
  }
}

function refusalFrom(template) {
  return new Refusal([{ field: "", message: document.getElementById(template).content.textContent }]);
}

// The window hears "reconnected" once the server is back.
function noServer() {
  knocking ??= setInterval(async () => {
    const response = await fetch("/", { method: "HEAD" }).catch(() => null);
    if (!response?.ok || knocking === null) return;
    clearInterval(knocking);
    knocking = null;
    dispatchEvent(new Event("reconnected"));
  }, KNOCK_EVERY);
  return refusalFrom("no-server");
}

export async function post(path, body) {
  const asJson = { headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const sent = body instanceof Blob || body instanceof FormData ? { body } : asJson;
  const response = await fetch(`/${path}`, { method: "POST", ...sent }).catch(() => null);
  if (response === null || response.status === STOPPING) throw noServer();
  if (response.status === REFUSED) throw new Refusal((await response.json()).problems);
  if (!response.ok) throw refusalFrom("failed");
  return response;
}

// Resolves to the reply, or to {problems}.
export async function ask(path, body) {
  try {
    return await (await post(path, body)).json();
  } catch (error) {
    return error instanceof Refusal ? error : noServer();
  }
}

// Returns a function to call whenever the question changes. Changes that come while a reply is awaited are asked
// as one, and only a reply that is slower than `patience` is overtaken. `show` never gets an older reply after a
// newer, and is told whether the question has changed again since.
export function follow(question, show, patience) {
  let changes = 0;
  let asked = 0;
  let shown = 0;
  let unanswered = 0;
  let waiting = null;

  async function next() {
    clearTimeout(waiting);
    waiting = null;
    if (asked === changes || unanswered === MOST_AT_ONCE) return;
    const number = (asked = changes);
    waiting = setTimeout(next, patience);
    unanswered += 1;
    const reply = await question();
    unanswered -= 1;
    if (number > shown) {
      shown = number;
      show(reply, number === changes);
    }
    if (number === asked || waiting === null) next();
  }

  return () => {
    changes += 1;
    if (waiting === null) next();
  };
}
