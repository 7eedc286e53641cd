// Search over Pagefind's index. The query and the filters live in the address.
const PAGE_SIZE = 10;
const form = document.getElementById("search");
const status = document.getElementById("status");
const list = document.getElementById("results");
const more = document.getElementById("more");
const template = document.getElementById("result").content;
const root = new URL("../", location.href);

let pagefind;
let latest = 0;
let unshown = [];

async function engine() {
  pagefind ??= import(new URL("pagefind/pagefind.js", root)).then(async (module) => {
    await module.options({ baseUrl: root.pathname, ranking: { pageLength: 0.3 } });
    return module;
  });
  return pagefind;
}

// An identifier must match whole, however it was pasted.
function identifierIn(text) {
  const doi = text.match(/10\.\d{4,9}(?:\/|%2f)\S+/i);
  if (doi) return doi[0].replace(/%2f/gi, "/").replace(/[.,;]+$/, "");
  return text.match(/^(?:pmid:?\s*|\S*pubmed\S*\/)?(\d{5,9})\/?$/i)?.[1];
}

function element(result) {
  const item = template.cloneNode(true);
  Object.assign(item.querySelector("a"), { href: result.url, textContent: result.meta.title });
  item.querySelector(".meta").textContent = result.meta.detail ?? "";
  item.querySelector(".gist").textContent = result.meta.summary ?? "";
  return item;
}

async function showMore(search) {
  const results = await Promise.all(unshown.splice(0, PAGE_SIZE).map((found) => found.data()));
  if (search !== latest) return;
  list.append(...results.map(element));
  more.hidden = !unshown.length;
}

async function find({ q = "", order, ...filters }) {
  if (!q && !Object.keys(filters).length) return null;
  const identifier = identifierIn(q);
  const sort = order === "newest" || !q ? { date: "desc" } : undefined;
  const term = identifier ? `"${identifier}"` : q || null;
  return (await (await engine()).search(term, { filters, sort })).results;
}

function describe(results) {
  if (!results) return "";
  if (!results.length) return "Nothing found. Try fewer words, or remove a filter.";
  return `${results.length.toLocaleString("en")} result${results.length === 1 ? "" : "s"}`;
}

async function run() {
  const search = ++latest;
  const entries = [...new FormData(form)].map(([name, value]) => [name, value.trim()]);
  const choice = Object.fromEntries(entries.filter(([, value]) => value));
  history.replaceState(null, "", `?${new URLSearchParams(choice)}`.replace(/\?$/, location.pathname));
  try {
    const results = await find(choice);
    if (search !== latest) return;
    unshown = [...(results ?? [])];
    list.replaceChildren();
    await showMore(search);
    if (search === latest) status.textContent = describe(results);
  } catch {
    pagefind = undefined;
    status.textContent = "Search could not load. Check your connection, or browse from the menu.";
  }
}

for (const [name, value] of new URLSearchParams(location.search)) {
  const field = form.elements.namedItem(name);
  if (!field) continue;
  field.value = value;
  field.closest("details")?.setAttribute("open", "");
}

// Only a finished query runs: results that shift under each keystroke are tiring to read.
form.addEventListener("submit", (event) => {
  event.preventDefault();
  run();
});
form.addEventListener("change", (event) => event.target.matches("select") && run());
more.addEventListener("click", async () => {
  const shown = list.children.length;
  await showMore(latest);
  list.children[shown]?.querySelector("a").focus();
});
run();
