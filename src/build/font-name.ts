/** The ids of a font's family, unique, full and PostScript names. Subsetting drops the later ones. */
const NAME_IDS = new Set([1, 3, 4, 6]);

/** An uncompressed font under another name. Its checksums and the old strings are left for the subsetter to tidy. */
export function renameFont(font: Buffer, name: string): Buffer {
  const entry = font.indexOf('name', 12);
  const start = font.readUInt32BE(entry + 8);
  const text = Buffer.from(name, 'utf16le').swap16();
  const table = Buffer.concat([font.subarray(start, start + font.readUInt32BE(entry + 12)), text]);
  const textOffset = table.length - text.length - table.readUInt16BE(4);
  for (let i = 0; i < table.readUInt16BE(2); i++) {
    const record = 6 + 12 * i;
    if (!NAME_IDS.has(table.readUInt16BE(record + 6))) continue;
    table.writeUInt16BE(text.length, record + 8);
    table.writeUInt16BE(textOffset, record + 10);
  }
  const renamed = Buffer.concat([font, table]);
  renamed.writeUInt32BE(font.length, entry + 8);
  renamed.writeUInt32BE(table.length, entry + 12);
  return renamed;
}
