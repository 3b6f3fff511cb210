// A rule number as a person types it.
import { typedNumber } from "./search/numbers.js";

/** The same as `typed_number` in Python, whose pattern the form carries. @param {HTMLElement} form @param {string} text */
export const numberIn = (form, text) =>
  typedNumber(form.dataset.pattern ?? "", text.normalize("NFKC"));
