/** Keeps a sum such as 45 − 20 = 25 on one line. */
export function unbrokenSums(text: string): string {
  return text.replace(/(\d) ([−+=]) (?=−?\d)/g, "$1\u00a0$2\u00a0");
}

/** A title that leads into a sentence. */
export function withStop(title: string): string {
  return !title || /[.?!]$/.test(title) ? title : `${title}.`;
}
