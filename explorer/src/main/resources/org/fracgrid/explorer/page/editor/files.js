// Files that are opened, dropped or pasted. A rule file becomes the rule, and anything else is data to infer one from.

import { ask, encodeBytes, Latest, onProblem, Problem, unlessRefused } from '../base/api.js';
import { inputById, notifyOf, onClick } from '../base/dom.js';

/** In Base64, and with the other fields, this just fits a request. */
const MOST_FILE_BYTES = (3 << 20) - 4096;

const ARROW = /->|→|↦|=>/;
const INLINE_RULE = /^\S+\/\S+$| (then|mod) /;
const RULE_LINE = /^\s*(kron|builtin|seed|coding|values|where|keep):/im;
const B_FILE_COMMENT = /^# *\w.*/gm;

/**
 * Returns the fields that carry a file to the server, which alone turns bytes into text.
 * @param {File} file
 * @param {string} command The one that reads such a file, for a refusal to offer.
 */
export async function fieldsOfFile(file, command) {
  if (file.size > MOST_FILE_BYTES) {
    throw new Problem("this file is past the explorer's limit of 3 MiB; the command line takes larger ones", {
      command: `fracgrid ${command} -- '${file.name.replaceAll("'", "'\\''")}'`,
    });
  }
  return { name: file.name, data: encodeBytes(new Uint8Array(await file.arrayBuffer())) };
}

/**
 * Returns a file's rule, or null if it is data. Text is taken as it is, so that a rule with an error can be mended.
 * @param {File} file
 * @param {boolean} isMeantAsRule
 * @param {string[]} names Those of the catalogue.
 * @param {AbortSignal} signal
 */
async function ruleIn(file, isMeantAsRule, names, signal) {
  if (file.size > MOST_FILE_BYTES && !isMeantAsRule) {
    return null;
  }
  const fields = await fieldsOfFile(file, 'explore');
  const text = (await unlessRefused(ask('text', fields, signal)))?.text.trimEnd();
  if (text === undefined) {
    return isMeantAsRule ? (await ask('open', fields, signal)).rule.trimEnd() : null;
  }
  return isMeantAsRule || looksLikeRule(text, names) ? text : null;
}

/**
 * Terms and drawings are data. The comments of an OEIS b-file often quote a rule, and do not make it one.
 * @param {string} text
 * @param {string[]} names Those of the catalogue, such as `pascal:P`.
 */
export function looksLikeRule(text, names) {
  const body = text.replace(B_FILE_COMMENT, '').trim();
  const familyOf = (/** @type {string} */ name) => name.toLowerCase().split(':')[0];
  const isInline = INLINE_RULE.test(body) || names.map(familyOf).includes(familyOf(body));
  return ARROW.test(body) || RULE_LINE.test(body) || (isInline && !body.includes('\n'));
}

/**
 * @param {import('../state/store.js').Store} store
 * @param {import('../base/api.js').CatalogueEntry[]} catalogue
 * @param {(file: File) => void} infer
 */
export function followFiles(store, catalogue, infer) {
  const names = catalogue.map(({ name }) => name);
  const reading = new Latest();
  /**
   * @param {File} file
   * @param {boolean} isMeantAsRule A picture or a drawing may be a generator or data.
   */
  const take = (file, isMeantAsRule) =>
    ruleIn(file, isMeantAsRule || file.name.endsWith('.rule'), names, reading.next()).then((rule) => {
      if (rule === null) {
        infer(file);
      } else {
        store.update({ panel: 'rule' });
        store.chooseRule(rule);
      }
    }, onProblem(notifyOf));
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
