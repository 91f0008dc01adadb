// Elements are only ever given text, never markup.

const NOTICE_MS = 6000;
const URL_LIFE_MS = 60_000;
let noticeTimer = 0;

/** @param {string} id */
export function byId(id) {
  return typed(id, HTMLElement);
}

/** @param {string} id */
export function inputById(id) {
  return typed(id, HTMLInputElement);
}

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function typed(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) {
    throw new Error(`the page has no ${type.name} #${id}`);
  }
  return found;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Partial<HTMLElementTagNameMap[K]>} [properties]
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[K]}
 */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {CanvasRenderingContext2DSettings} [settings]
 */
export function contextOf(canvas, settings) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d', settings));
}

/**
 * Shows a message beside a field, or clears it.
 * @param {string} id The field's; its message is in the element `id-error`.
 * @param {string} [message]
 */
export function setFieldError(id, message = '') {
  byId(`${id}-error`).textContent = message;
  byId(id).ariaInvalid = String(message !== '');
}

/**
 * Leaves the caret alone when the text is already there.
 * @param {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} field
 * @param {string} value
 */
export function setValue(field, value) {
  if (field.value !== value) {
    field.value = value;
  }
}

/**
 * Returns a legend for a range of colours.
 * @param {string[]} stops
 * @param {string} least
 * @param {string} most
 */
export function colourScale(stops, least, most) {
  const bar = element('span');
  bar.style.background = `linear-gradient(to right, ${stops})`;
  return element('p', { className: 'colour-scale' }, least, bar, most);
}

/**
 * @param {string} id
 * @param {() => unknown} action
 */
export function onClick(id, action) {
  byId(id).addEventListener('click', () => action());
}

/**
 * @param {string} formId
 * @param {() => void} action
 */
export function onSubmit(formId, action) {
  byId(formId).addEventListener('submit', (event) => {
    event.preventDefault();
    action();
  });
}

/**
 * Shows a passing message over the picture.
 * @param {string} message
 */
export function notify(message) {
  const notice = byId('notice');
  notice.textContent = message;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => notice.replaceChildren(), NOTICE_MS);
}

/** @param {Error} problem */
export function notifyOf(problem) {
  notify(problem.message);
}

/**
 * @param {Blob} blob
 * @param {string} name
 */
export function saveFile(blob, name) {
  const href = URL.createObjectURL(blob);
  element('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFE_MS);
}

/**
 * @param {string} text
 * @param {string} what
 */
export function copy(text, what) {
  navigator.clipboard.writeText(text).then(
    () => notify(`Copied ${what}`),
    () => notify('The browser does not allow copying'),
  );
}
