import type { PyodideAPI } from "pyodide";

type HashBytes = (address: number, length: number) => number;

/** Private parts of Pyodide and CPython. The version is pinned, and the conformance suite covers them. */
interface Internals {
  HEAP32: Int32Array;
  _PyUnicode_Type: number;
  _PyBytes_Type: number;
  _PyHash_GetFuncDef(): number;
  wasmTable: WebAssembly.Table;
  addFunction(implementation: HashBytes, signature: string): number;
}

/** A str or bytes object is these words: reference count, type, length, cached hash. */
const WORDS_FROM_TYPE_TO_HASH = 2;

function cachedHashes({ HEAP32, _PyUnicode_Type, _PyBytes_Type }: Internals): Set<number | undefined> {
  const hashes = new Set<number | undefined>();
  for (const type of [_PyUnicode_Type, _PyBytes_Type]) {
    for (let at = HEAP32.indexOf(type); at >= 0; at = HEAP32.indexOf(type, at + 1))
      hashes.add(HEAP32[at + WORDS_FROM_TYPE_TO_HASH]);
  }
  return hashes;
}

/** MurmurHash3's finalizer: every bit moves, so a set's order changes too. */
function scramble(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}

/**
 * Returns a function that reseeds the hash of text, as each new CPython process does. Call this just before the
 * snapshot. Text that the interpreter has hashed by then keeps its hash, or its dicts would lose their keys.
 */
export function makeHashSeedable(pyodide: PyodideAPI): (seed: number) => void {
  const internals = (pyodide as unknown as { _module: Internals })._module;
  const kept = cachedHashes(internals);
  const slot = internals._PyHash_GetFuncDef() / Int32Array.BYTES_PER_ELEMENT;
  const original: HashBytes = internals.wasmTable.get(internals.HEAP32[slot] as number);
  let seed = 0;
  internals.HEAP32[slot] = internals.addFunction((address, length) => {
    const hash = original(address, length);
    return kept.has(hash) ? hash : scramble(hash ^ seed);
  }, "iii");
  return (next) => {
    seed = next;
  };
}
