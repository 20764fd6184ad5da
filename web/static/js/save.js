// Hands things to the reader: text to the clipboard, and files.

/**
 * @param {string} text
 * @returns {Promise<boolean>} whether the browser allowed it
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} name
 * @param {string} type
 * @param {...BlobPart} pieces of its content
 */
export function save(name, type, ...pieces) {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob(pieces, { type }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
