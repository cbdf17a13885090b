/** Building the page from plain values. Text is only ever text: nothing here parses markup. */

/** @typedef {string | number | boolean | null | undefined | ((event: any) => void)} Attribute */
/** @typedef {{tag: string, attributes: Record<string, Attribute>, children: Child[]}} Part */
/** @typedef {Part | string | number | false | null | undefined} Child A false or missing child is left out. */

/** @type {WeakMap<Node, Part>} */
const shown = new WeakMap();

/**
 * Describe an element. The tag may have classes, as in "div.tray".
 * Besides HTML's attributes there are handlers such as `onclick`, CSS variables such as `--colour`, and
 * `key`, which makes a new element when it changes.
 * @param {string} name
 * @param {Record<string, Attribute>} attributes
 * @param {...(Child | Child[])} children
 * @returns {Part}
 */
export function part(name, attributes = {}, ...children) {
  const [tag = "div", ...classes] = name.split(".");
  const all = [...classes, attributes.class].filter(Boolean).join(" ");
  return { tag, attributes: { ...attributes, class: all || null }, children: children.flat() };
}

/**
 * Make an element's children as described. Elements that stay are changed in place, so that another
 * player's move takes away neither the focus nor a button from under a thumb.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function show(parent, children) {
  while (parent.childNodes.length > children.length) parent.lastChild?.remove();
  children.forEach((child, index) => {
    const old = parent.childNodes[index];
    const node =
      child && typeof child === "object" ? element(old, child) : text(old, child === 0 ? 0 : child || "");
    if (!old) parent.append(node);
    else if (node !== old) old.replaceWith(node);
  });
}

/**
 * @param {ChildNode | undefined} old
 * @param {string | number} words
 */
function text(old, words) {
  if (!(old instanceof Text)) return new Text(String(words));
  if (old.data !== String(words)) old.data = String(words);
  return old;
}

/**
 * @param {ChildNode | undefined} old
 * @param {Part} wanted
 */
function element(old, wanted) {
  const was = old && shown.get(old);
  const stays =
    old instanceof HTMLElement && was?.tag === wanted.tag && was.attributes.key === wanted.attributes.key;
  const node = stays ? old : document.createElement(wanted.tag);
  const before = stays ? was.attributes : {};
  for (const name of Object.keys({ ...before, ...wanted.attributes })) {
    if (name !== "key" && before[name] !== wanted.attributes[name]) set(node, name, wanted.attributes[name]);
  }
  shown.set(node, wanted);
  show(node, wanted.children);
  return node;
}

/**
 * @param {HTMLElement} node
 * @param {string} name
 * @param {Attribute} value
 */
function set(node, name, value) {
  if (name.startsWith("on")) Object.assign(node, { [name]: value ?? null });
  else if (name.startsWith("--")) node.style.setProperty(name, String(value ?? ""));
  else if (value === null || value === undefined || (value === false && !name.startsWith("aria-")))
    node.removeAttribute(name);
  else node.setAttribute(name, String(value));
}

/**
 * Have a screen reader say some sentences.
 * @param {...(string | false | null | undefined)} sentences
 */
export function say(...sentences) {
  const log = document.getElementById("speech");
  const line = document.createElement("p");
  line.textContent = sentences.filter(Boolean).join(" ");
  if (!log || !line.textContent) return;
  log.append(line);
  if (log.childElementCount > 3) log.firstElementChild?.remove();
}
