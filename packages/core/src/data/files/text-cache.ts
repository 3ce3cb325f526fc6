const slotCount = 256;

/**
 * `decode`, remembering recent fields. A column of text mostly repeats a few values, and decoding one costs many
 * times more than recognising it.
 */
export function cachedDecoder(
  decode: (field: Uint8Array) => string,
): (bytes: Uint8Array, start: number, length: number) => string {
  const slots = new Array<{ field: Uint8Array; text: string } | undefined>(slotCount);
  return (bytes, start, length) => {
    let used = length;
    while (used > 0 && bytes[start + used - 1] === 32) used--;
    let hash = 0;
    for (let i = 0; i < used; i++) hash = (31 * hash + bytes[start + i]) & 0xffffff;
    const known = slots[hash % slotCount];
    if (known?.field.length === used) {
      let same = 0;
      while (same < used && known.field[same] === bytes[start + same]) same++;
      if (same === used) return known.text;
    }
    const field = new Uint8Array(bytes.subarray(start, start + used));
    const text = decode(field);
    slots[hash % slotCount] = { field, text };
    return text;
  };
}
