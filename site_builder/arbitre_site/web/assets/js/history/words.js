// What history knows and does not know, in the words of `language/history.py`.
import { editionName, isDated, t } from "../strings.js";

const MOST_NAMED = 3;

/** An edition's name, which says so if it was never in force. @param {string} edition */
export const textName = (edition) =>
  isDated(edition) ? editionName(edition) : t("history.unadopted", { text: editionName(edition) });

/** The date of a change, which is a span where releases are missing. @param {string} old @param {string} next @param {string[]} missing */
export const when = (old, next, missing) =>
  missing.length
    ? t("history.between", { old: editionName(old), new: editionName(next) })
    : editionName(next);

/** A run of missing releases. @param {string[]} missing @param {"change" | "changes" | "wording"} doubt What may date from them. */
export function gap(missing, doubt) {
  const [names, count] = [missing.map(editionName), missing.length];
  const run = t("history.run", { first: names[0], last: names[count - 1] });
  const dates = count > MOST_NAMED ? run : names.join(" · ");
  return `${t("history.missing", { count, dates })} ${t(`history.${doubt}-may-date`, { count })}`;
}

/** The editions in which a rule or a wording stood. @param {{first: string, last: string}} span @param {string} latest */
export function period({ first, last }, latest) {
  if (!isDated(last)) return textName(last);
  const names = { first: editionName(first), last: editionName(last) };
  if (last === latest) return t("number.since", names);
  return first === last ? t("frame.edition", { edition: names.last }) : t("number.between", names);
}
