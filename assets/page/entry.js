/** The screens before a seat: typing a code, choosing a name, and opening a table. */

/** @import { Child } from "./dom.js" */
/** @import { Choices, Options } from "./words.js" */
import { part } from "./dom.js";
import { button, logo } from "./parts.js";
import { _ } from "./words.js";

const LONGEST_NAME = 24;
const LARGEST_RULE_FILE = 15000;

/**
 * @param {(values: FormData) => void} submit
 * @param {...(Child | Child[])} children
 */
function form(submit, ...children) {
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    submit(new FormData(/** @type {HTMLFormElement} */ (event.target)));
  };
  return part("form", { onsubmit }, ...children);
}

/**
 * @param {string} name
 * @param {string} label
 * @param {Record<string, string | number | boolean>} more
 */
function field(name, label, more) {
  const usual = { id: name, name, autocomplete: "off", spellcheck: "false", required: true };
  return part("div.field", {}, part("label", { for: name }, label), part("input", { ...usual, ...more }));
}

/** @param {string} label */
function submitButton(label) {
  return part("button.button.gold", { type: "submit" }, label);
}

/**
 * @param {string} last The code to offer.
 * @param {(code: string) => void} enter
 * @param {(() => void) | null} open Goes to the screen that opens a table, if this host has one.
 */
export function codeScreen(last, enter, open) {
  return [
    logo(),
    part("h1", {}, _("joinTable")),
    form(
      (values) => enter(String(values.get("code"))),
      field("code", _("code"), { autocapitalize: "characters", maxlength: 12, class: "code", value: last }),
      submitButton(_("join")),
    ),
    open && button("open", _("openTable"), open, "quiet"),
  ];
}

/**
 * @param {string[]} names The household's names that are not at the table yet.
 * @param {string} last The name that was last used in this browser.
 * @param {(name: string) => void} join
 */
export function nameScreen(names, last, join) {
  const label = _(names.length ? "otherName" : "yourName");
  const value = names.includes(last) ? "" : last;
  return [
    logo(),
    part("h1", {}, _("whoAreYou")),
    part(
      "div.names",
      {},
      names.map((name, index) => button(`name-${index}`, name, () => join(name))),
    ),
    form(
      (values) => join(String(values.get("name"))),
      field("name", label, { autocapitalize: "words", maxlength: LONGEST_NAME, enterkeyhint: "go", value }),
      submitButton(_("join")),
    ),
  ];
}

/**
 * @param {string} name
 * @param {string} legend
 * @param {Options} options
 * @param {string | null} chosen The one that is chosen at first, or null if any number can be ticked.
 * @param {number} shown How many are in view. The rest are one press further in.
 */
function options(name, legend, options, chosen, shown = options.length) {
  const rows = options.map(([value, label, about]) =>
    part(
      "label.option",
      {},
      part("input", { type: chosen ? "radio" : "checkbox", name, value, checked: value === chosen }),
      part("span", {}, part("strong", {}, label), about && part("span.note", {}, about)),
    ),
  );
  const more =
    rows.length > shown && part("details", {}, part("summary", {}, _("moreRules")), rows.slice(shown));
  return part("fieldset", { class: name }, part("legend", {}, legend), rows.slice(0, shown), more);
}

/**
 * Return the rules in a file that a player chose, or null if it cannot hold any.
 * @param {File} file
 * @returns {Promise<object | null>}
 */
async function rulesIn(file) {
  try {
    const rules = JSON.parse(await file.text());
    return typeof rules === "object" && new Blob([JSON.stringify(rules)]).size <= LARGEST_RULE_FILE
      ? rules
      : null;
  } catch {
    return null;
  }
}

/**
 * @param {Choices} choices
 * @param {string} key The key that this browser has kept, if any.
 * @param {(request: {key: string}) => void} open
 * @param {(message: string) => void} refuse
 */
export function openScreen(choices, key, open, refuse) {
  /** @param {FormData} values */
  async function submit(values) {
    const file = values.get("file");
    const rules = file instanceof File && file.name ? await rulesIn(file) : values.get("rules");
    const table = {
      rules,
      pace: values.get("pace"),
      rivals: values.getAll("rivals"),
      help: values.get("help"),
    };
    if (rules) open({ key: key || String(values.get("key")).trim(), ...table });
    else refuse(_("badFile"));
  }
  return [
    logo(),
    part("h1", {}, _("openTable")),
    form(
      submit,
      !key && field("key", _("key"), { type: "password" }),
      options("pace", _("pace"), choices.paces, "together"),
      options("rivals", _("rivals"), choices.rivals, null),
      options("rules", _("rules"), choices.rules, "yacht-dice", choices.main_rules),
      field("file", _("ruleFile"), { type: "file", accept: ".json,application/json", required: false }),
      options("help", _("help"), choices.help, "hints"),
      submitButton(_("openTable")),
    ),
  ];
}
