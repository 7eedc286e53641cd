// Search over Pagefind's index. The query and the filters live in the address.
const PAGE_SIZE = 10;
const DOSE = /\b\d[\d,.]*\s*(?:mg|mcg|µg|g|iu)\b/gi;
const FILLER = /^(?:an|and|are|can|do|does|for|good|helps?|how|in|is|of|on|the|to|what|with|works?)$/i;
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
    await module.options({ baseUrl: root.pathname, ranking: { metaWeights: { names: 40, question: 12 } } });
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

// For a word that it lacks, Pagefind settles for any word that starts it, even a single letter.
function holdsEveryWord(result, query) {
  const fold = (text) => text.normalize("NFD").toLowerCase().replace(/[^\p{L}\p{N}\s]/gu, "");
  const text = fold([result.content, ...Object.values(result.meta)].join(" "));
  return fold(query).split(/\s+/).every((word) => text.includes(word.slice(0, word.length > 5 ? 4 : 3)));
}

const areGenuine = (results, query) =>
  Promise.all(results.slice(0, 3).map(async (found) => holdsEveryWord(await found.data(), query)));

// People type whole questions and whole labels. No page holds "does" and "2,000 mg" as well.
function keyWords(query) {
  const words = query.replace(DOSE, " ").split(/[\s?]+/).filter((word) => word && !FILLER.test(word));
  return words.join(" ") || query;
}

async function find({ q = "", order, ...filters }) {
  if (!q && !Object.keys(filters).length) return null;
  const sort = order === "newest" || !q ? { date: "desc" } : undefined;
  const search = async (term) => (await (await engine()).search(term, { filters, sort })).results;
  const words = keyWords(q);
  // "POTS" would lose its "s" as a plural, and find potassium.
  const whole = identifierIn(q) ?? words.match(/^\w{3}s$/i)?.[0];
  if (!q || whole) return { results: await search(whole ? `"${whole}"` : null) };
  const results = await search(words);
  const genuine = await areGenuine(results, words);
  if (genuine.length && genuine.every(Boolean)) return { results };
  // Spelling mistakes are mostly near the end of long words.
  const shortened = words.replace(/(\p{L}{6})\p{L}+/gu, "$1");
  const nearby = shortened === words ? [] : await search(shortened);
  if ((await areGenuine(nearby, shortened))[0]) return { results: nearby, shortened };
  return { results: genuine[0] ? results : [] };
}

function describe({ results, shortened }) {
  if (!results.length) return "Nothing found. Try fewer words, or remove a filter.";
  const count = `${results.length.toLocaleString("en")} result${results.length === 1 ? "" : "s"}`;
  return shortened ? `No exact match. ${count} for words that start “${shortened}”.` : count;
}

async function run() {
  const search = ++latest;
  const entries = [...new FormData(form)].map(([name, value]) => [name, value.trim()]);
  const choice = Object.fromEntries(entries.filter(([, value]) => value));
  history.replaceState(null, "", `?${new URLSearchParams(choice)}`.replace(/\?$/, location.pathname));
  try {
    const found = await find(choice);
    if (search !== latest) return;
    unshown = [...(found?.results ?? [])];
    list.replaceChildren();
    await showMore(search);
    if (search === latest) status.textContent = found ? describe(found) : "";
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
