// Files that are opened, dropped or pasted. A rule file becomes the rule, and anything else is data to infer one from.

import { inputById, onClick } from '../base/dom.js';

/** In Base64, and with the other fields, this just fits a request. */
export const MOST_FILE_BYTES = (3 << 20) - 4096;

const ARROW = /->|→|↦|=>/;
const B_FILE_COMMENT = /^# *\w.*/gm;
const UTF_16_MARKS = { 'utf-16le': [0xff, 0xfe], 'utf-16be': [0xfe, 0xff] };

/**
 * Returns null if the bytes are no text in UTF-8, or in UTF-16 with a byte-order mark.
 * @param {Uint8Array} bytes
 */
export function decodeText(bytes) {
  const marked = Object.entries(UTF_16_MARKS).find(([, mark]) => mark.every((byte, i) => byte === bytes[i]));
  try {
    const text = new TextDecoder(marked?.[0] ?? 'utf-8', { fatal: true }).decode(bytes);
    return text.includes('\0') ? null : text.replace(/\r\n?/g, '\n');
  } catch {
    return null;
  }
}

/**
 * The comments of an OEIS b-file often quote a rule, and do not make it one.
 * @param {string} text
 */
export function hasArrows(text) {
  return ARROW.test(text.replace(B_FILE_COMMENT, ''));
}

/**
 * @param {import('../state/store.js').Store} store
 * @param {(file: File) => void} infer
 */
export function followFiles(store, infer) {
  /**
   * @param {File} file
   * @param {boolean} isMeantAsRule Without arrows, text may be a generator or data.
   */
  const take = async (file, isMeantAsRule) => {
    const text = file.size > MOST_FILE_BYTES ? null : decodeText(new Uint8Array(await file.arrayBuffer()));
    if (text !== null && (isMeantAsRule || file.name.endsWith('.rule') || hasArrows(text))) {
      store.update({ panel: 'rule' });
      store.chooseRule(text.trimEnd());
    } else {
      infer(file);
    }
  };
  /** @param {DataTransfer | null} transfer */
  const takeFrom = (transfer) => {
    const text = transfer?.getData('text/plain').trim();
    const file = transfer?.files[0] ?? (text ? new File([text], 'pasted.txt') : null);
    if (file) {
      take(file, false);
    }
  };
  const isForField = (/** @type {Event} */ { target }, /** @type {DataTransfer | null} */ transfer) =>
    target instanceof Element && target.matches('input, textarea') && !transfer?.types.includes('Files');

  for (const [name, use] of /** @type {const} */ ([
    ['rule', (/** @type {File} */ file) => take(file, true)],
    ['data', infer],
  ])) {
    const picker = inputById(`${name}-file`);
    onClick(`open-${name}`, () => picker.click());
    picker.addEventListener('change', () => {
      [...(picker.files ?? [])].forEach((file) => use(file));
      picker.value = '';
    });
  }
  addEventListener('dragover', (event) => isForField(event, event.dataTransfer) || event.preventDefault());
  addEventListener('drop', (event) => {
    if (!isForField(event, event.dataTransfer)) {
      event.preventDefault();
      takeFrom(event.dataTransfer);
    }
  });
  addEventListener('paste', (event) => {
    if (!isForField(event, event.clipboardData)) {
      event.preventDefault();
      takeFrom(event.clipboardData);
    }
  });
}
