import prelude from "bundle:./prelude.ts";
import type { QuickJSHandle, QuickJSWASMModule, VmFunctionImplementation } from "quickjs-emscripten-core";
import { WATCH } from "./instrument";
import { serveLocaleRequest } from "./locale-service";
import type { Outside } from "./prelude";

/** Small enough for QuickJS to notice an overflow before the browser's own stack runs out. */
const STACK_BYTES = 128 << 10;

/** How the engine reaches the life that it is running. */
interface Hooks {
  mustStop(): boolean;
  onHalt(): void;
}

/** A QuickJS with the prelude in it. Putting its memory back takes a tenth of the time of making another. */
export function createEngine(quickjs: QuickJSWASMModule) {
  const runtime = quickjs.newRuntime({ maxStackSizeBytes: STACK_BYTES });
  const vm = runtime.newContext();
  const api = vm.evalCode(`(() => {${prelude};return bundle})()`, "prelude").unwrap();
  const [begin, advance, collect, watch] = ["begin", "advance", "collect", "watch"].map((name) =>
    vm.getProp(api, name),
  ) as [QuickJSHandle, QuickJSHandle, QuickJSHandle, QuickJSHandle];
  vm.setProp(vm.global, WATCH, watch);

  let hooks: Hooks | undefined;
  runtime.setInterruptHandler(() => hooks?.mustStop());
  const functions: Record<keyof Outside, VmFunctionImplementation<QuickJSHandle>> = {
    onHalt: () => hooks?.onHalt(),
    realNow: () => vm.newNumber(performance.now()),
    askLocale: (request) => vm.newString(serveLocaleRequest(vm.getString(request))),
  };
  const outside = vm.newObject();
  for (const [name, body] of Object.entries(functions)) vm.setProp(outside, name, vm.newFunction(name, body));

  // Every handle above is an address in this memory, so none may be made later and kept.
  const memory = quickjs.getWasmMemory();
  const snapshot = new Uint8Array(memory.buffer).slice();
  let hasAborted = false;

  return {
    runtime,
    vm,
    prelude: { begin, advance, collect, outside },
    /** Gives a life an engine that no script has touched. */
    reset(next: Hooks) {
      new Uint8Array(memory.buffer).set(snapshot);
      hooks = next;
    },
    /** An exception through WebAssembly leaves its stack pointer, which is not in the memory, where it was. */
    spoil() {
      hasAborted = true;
    },
    /** Memory cannot shrink, so one that has grown is dropped. */
    isReusable: () => !hasAborted && memory.buffer.byteLength === snapshot.length,
  };
}

export type Engine = ReturnType<typeof createEngine>;
