// A rule number as a person types it.
import { pageBook } from "./addresses.js";
import { typedNumber, typedSection } from "./search/numbers.js";

/** The same as `typed_number` or `typed_section` in Python, whose pattern the form carries. @param {HTMLElement} form @param {string} text */
export const numberIn = (form, text) =>
  pageBook
    ? typedSection(form.dataset.pattern ?? "", text, pageBook)
    : typedNumber(form.dataset.pattern ?? "", text.normalize("NFKC"));
