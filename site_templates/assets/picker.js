// The shopper's picker. Python worked out every result; this converts a unit and looks one up.
const form = document.getElementById("picker");
const reading = document.getElementById("reading");
const overLimit = document.getElementById("over-limit");
const groups = [...document.querySelectorAll("[data-who]")];
const rows = [...document.querySelectorAll("[data-who] .score")].map((score) => {
  const slots = [...score.querySelectorAll("[data-part]")];
  return { slots, asStudied: slots[0].innerHTML };
});
const field = (name) => form.elements.namedItem(name);
const data = await (await fetch(form.dataset.results)).json();

// "2,000" and "2 000" are thousands; "2,5" and "0,500" are decimals. A unit may follow.
function parseDose(text) {
  const [, digits, spelling] = text.toLowerCase().match(/^([\d.,\s]+?)\s*([^\d\s.,]\D*)?$/) ?? [];
  if (!digits) return null;
  const grouped = /^[1-9]\d{0,2}([,\s]\d{3})+(\.\d+)?$/.test(digits);
  const amount = Number(grouped ? digits.replace(/[,\s]/g, "") : digits.replace(",", "."));
  const unit = spelling ? data.spellings[spelling] : field("unit").value;
  return amount > 0 && unit ? { amount, unit } : null;
}

const rounded = (value, digits) => Number(value.toPrecision(digits));

// The typed dose as elemental milligrams, or the reason why it cannot be used.
function elementalDose(formIndex) {
  const typed = field("dose").value.trim();
  if (!typed) return {};
  const dose = parseDose(typed);
  if (!dose) return { problem: "Type the dose as a number above zero, such as 500." };
  const factors = data.factors[formIndex][field("basis")?.value ?? "elemental"];
  if (!factors) return { problem: "Choose the form too: a compound's weight depends on it." };
  if (!factors[dose.unit]) return { problem: `This supplement is not measured in ${dose.unit}.` };
  field("unit").value = dose.unit;
  const [low, high] = factors[dose.unit].map((factor) => rounded(dose.amount * factor, 6));
  return { low, high };
}

function inWords({ low, high }) {
  const { unit, name, perUnit } = form.dataset;
  const ends = new Set([low, high].map((mg) => rounded(mg / perUnit, 3).toLocaleString("en", { maximumSignificantDigits: 3 })));
  return `That is ${[...ends].join(" to ")} ${unit} of ${name} a day.`;
}

function showScores(formIndex, dose) {
  const mg = dose.low === undefined ? null : (dose.low + dose.high) / 2;
  rows.forEach(({ slots, asStudied }, index) => {
    const row = data.rows[index];
    if (!row) return;
    const step = mg === null ? 0 : row.steps.filter((start) => mg >= start).length;
    const [formArc, formNote, formFit] = row.forms[formIndex];
    const [doseArc, doseNote, doseFit] = row.doses[step];
    [row.numbers[formFit][doseFit], formNote, doseNote, formArc, doseArc].forEach((part, slot) => {
      slots[slot].innerHTML = data.parts[part];
    });
    if (!formIndex && !step) slots[0].innerHTML = asStudied;
  });
}

function show() {
  const formIndex = field("form")?.selectedIndex ?? 0;
  const dose = elementalDose(formIndex);
  field("dose").ariaInvalid = Boolean(dose.problem);
  reading.textContent = dose.problem ?? (dose.low === undefined ? "" : inWords(dose));
  overLimit.hidden = !(data.limit && dose.high > data.limit);
  showScores(formIndex, dose);
  for (const group of groups) group.hidden = group.dataset.who !== field("who").value;
}

function remember() {
  const choice = [...new FormData(form)].filter(([, value]) => value);
  history.replaceState(null, "", `?${new URLSearchParams(choice)}`);
}

for (const [name, value] of new URLSearchParams(location.search)) {
  const input = field(name);
  if (input && (!input.options || [...input.options].some((option) => option.value === value))) {
    input.value = value;
  }
}

form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", () => {
  show();
  remember();
});
for (const link of document.querySelectorAll("#other-groups a")) {
  link.addEventListener("click", () => {
    field("who").value = link.hash.slice(1);
    form.dispatchEvent(new Event("input"));
  });
}
show();
form.dataset.ready = "";
