// Text from the input reaches the document only as text nodes and attribute values.

const byId = (id) => document.getElementById(id);
const clamp = (value, low, high) => Math.max(low, Math.min(value, high));
const largest = (values) => values.reduce((most, value) => Math.max(most, value), 0);
const percent = (part, whole) => `${(100 * part) / (whole || 1)}%`;
const grouped = (count) => count.toLocaleString("en");
const counted = (count, noun) => `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
const baseName = (path) => path.split(/[\\/]/).findLast(Boolean) ?? path;

/** Sets attributes and `on…` handlers, and adds children. `false` and `null` are left out. */
function fill(node, attributes, children) {
  const isGiven = (value) => value !== false && value != null;
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node[name] = value;
    else if (isGiven(value)) node.setAttribute(name, value);
  }
  for (const child of children.flat().filter(isGiven)) node.append(child);
  return node;
}

const html = (tag, attributes, ...children) =>
  fill(document.createElement(tag), attributes, children);

const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

function replace(node, ...children) {
  node.replaceChildren();
  fill(node, {}, children);
}

/** The index of the first item for which `isBefore` is false. */
function partitionPoint(items, isBefore) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isBefore(items[middle])) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A paragraph of an explanation. Prose has its code in backticks. */
function paragraph({ prose, code }) {
  if (code) return html("pre", {}, code);
  return html(
    "p",
    {},
    prose.split("`").map((part, at) => (at % 2 ? html("code", {}, part) : part)),
  );
}

/** Shows an explanation next to `anchor`, on the side that has more room. */
function showTip(anchor, paragraphs) {
  const tip = byId("tip");
  // The words come before the forms, which may be too many to fit.
  replace(tip, paragraphs.toSorted((a, b) => !a.prose - !b.prose).map(paragraph));
  tip.hidden = false;
  tip.style.left = 0;
  const { left, top, bottom } = anchor.getBoundingClientRect();
  tip.style.left = `${clamp(left, 8, innerWidth - tip.offsetWidth - 8)}px`;
  tip.style.top = `${top > innerHeight - bottom ? top - tip.offsetHeight - 4 : bottom + 4}px`;
}

function hideTip() {
  byId("tip").hidden = true;
}

/** With `goTo`, each diagnostic in the module's own file is a button. */
function diagnosticList({ shown, total }, goTo) {
  const item = ({ severity, code, message, path, line, is_included, excerpt, help }) => {
    const isLink = goTo && !is_included;
    return html(
      isLink ? "button" : "div",
      { class: "diagnostic", onclick: isLink ? () => goTo(line) : null },
      html("b", { class: `is-${severity}` }, `${severity}[${code}] ${baseName(path)}:${line}`),
      html("span", {}, message),
      html("code", {}, excerpt),
      help.map((prose) => html("span", { class: "faint" }, prose)),
    );
  };
  const rest = total - shown.length;
  const note =
    rest > 0 && paragraph({ prose: `… and ${grouped(rest)} more; \`gpuasm check\` lists them.` });
  return [...shown.map(item), note];
}
