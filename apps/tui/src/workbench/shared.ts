type Numbers = Float64Array | Int32Array;

function inSharedMemory(numbers: Numbers): Numbers {
  if (numbers.buffer instanceof SharedArrayBuffer) return numbers;
  const buffer = new SharedArrayBuffer(numbers.byteLength);
  const copy = numbers instanceof Int32Array ? new Int32Array(buffer) : new Float64Array(buffer);
  copy.set(numbers);
  return copy;
}

/**
 * Plain data with its arrays of numbers moved to shared memory. Handing it to a thread then copies none of them, so a
 * large table or fit does not hold up the keyboard at every job. Nothing may write to them afterwards.
 */
export function shared<Value>(whole: Value): Value {
  // A fit holds most of its columns twice, in its table and in its frame.
  const copies = new Map<Numbers, Numbers>();
  function move(value: unknown): unknown {
    if (value instanceof Float64Array || value instanceof Int32Array) {
      if (!copies.has(value)) copies.set(value, inSharedMemory(value));
      return copies.get(value);
    }
    if (Array.isArray(value)) return typeof value[0] === 'object' ? value.map(move) : value;
    if (value?.constructor !== Object) return value;
    return Object.fromEntries(Object.entries(value).map(([name, part]) => [name, move(part)]));
  }
  return move(whole) as Value;
}
