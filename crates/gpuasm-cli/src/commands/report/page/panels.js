// The panels beside the code.

function panel(title, note, isOpen, content) {
  const summary = html("summary", {}, title, html("span", { class: "faint" }, note));
  return html("details", { open: isOpen && "" }, summary, html("div", {}, content));
}

/** A bar for each entry, with its share of the function's instructions. */
function bars(entries, total) {
  const most = largest(entries.map((entry) => entry.count));
  return entries.map(({ label, count, title, onclick }) =>
    html(
      onclick ? "button" : "div",
      { class: "bar", style: `--share: ${percent(count, most)}`, title, onclick },
      html("span", {}, label),
      html("span", {}, grouped(count)),
      html("span", { class: "faint" }, `${((100 * count) / total).toFixed(1)}%`),
    ),
  );
}

function factList(facts) {
  const pair = ([label, value]) => [html("dt", {}, label), html("dd", {}, value)];
  return html("dl", { class: "facts" }, facts.flatMap(pair));
}

function mixPanels(view) {
  const { mix, opcodes, count: total } = view.code;
  const kinds = Object.entries(mix).map(([label, count]) => ({ label, count }));
  const each = Object.entries(opcodes).map(([opcode, count]) => ({
    label: html("code", {}, opcode),
    count,
    onclick: () => view.markOpcode(opcode),
  }));
  return [
    panel("Instruction mix", "", true, bars(kinds, total)),
    panel("Opcodes", each.length, !view.code.places.length, bars(each, total)),
  ];
}

/** Inlined code counts towards the line of the outermost call. */
function sourcePanel(view) {
  const { code } = view;
  const counts = new Map();
  for (let position = 0; position < code.count; position++) {
    const place = code.originsAt(position).at(-1);
    if (place) counts.set(place, (counts.get(place) ?? 0) + 1);
  }
  const entries = [...counts].map(([place, count]) => ({
    label: [placeName(place, code), " ", html("code", { class: "faint" }, place.text)],
    title: place.text,
    count,
    onclick: () => view.markPlace(place) && view.nextMatch(1),
  }));
  entries.sort((one, other) => other.count - one.count);
  return (
    entries.length > 0 && panel("Source lines", "by instructions", true, bars(entries, code.count))
  );
}

function drawPanels(view) {
  const { diagnostics, facts, parameters } = view.code;
  const list = diagnosticList(diagnostics, (number) => view.goTo(view.code.lineNumbered(number)));
  const parameter = ([name, type, offset, size]) => [
    `at ${offset ?? "?"}`,
    [type, size !== null && `(${counted(size, "byte")})`, name].filter(Boolean).join(" "),
  ];
  replace(
    byId("panels"),
    panel("Diagnostics", diagnostics.total || "none", diagnostics.total > 0, list),
    mixPanels(view),
    sourcePanel(view),
    panel("Resources", "", true, factList(facts)),
    parameters.length > 0 &&
      panel("Parameters", parameters.length, false, factList(parameters.map(parameter))),
  );
}
