// The words of a card's name, as `name_words` in `arbitre_corpus/cards/names.py` gives them.

/** A name without its case, accents and punctuation. @param {string} name */
export function nameWords(name) {
  const plain = name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]|['’‘`ʼ](?=s(?![\p{L}\p{N}_]))/gu, "");
  const words = plain
    .replace(/æ/g, "ae")
    .replace(/œ/g, "oe")
    .match(/[\p{L}\p{N}]+/gu);
  return words?.join(" ") ?? plain.trim();
}
