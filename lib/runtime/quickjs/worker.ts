import variant from "@jitl/quickjs-wasmfile-release-sync";
import { newQuickJSWASMModuleFromVariant, newVariant } from "quickjs-emscripten-core";
import { installLocaleDefaults } from "../javascript/locale-defaults";
import { limits } from "../limits";
import { capWasmMemory } from "../memory-cap";
import { type GuestFiles, serveGuest } from "../port";
import type { Step } from "../protocol";
import { installVirtualDate } from "../virtual-date";
import { createEngine, type Engine } from "./engine";
import { createLife } from "./life";

export function serve(port: MessagePort, files: GuestFiles): Promise<void> {
  return serveGuest(port, async () => {
    const wasmModule = await WebAssembly.compile(files["quickjs.wasm"] as ArrayBuffer);
    // QuickJS's own setMemoryLimit does not hold in this build.
    const memory = capWasmMemory(limits.javascriptMemoryBytes);
    // QuickJS asks this worker's Date for the time zone.
    installVirtualDate(Date.now);
    installLocaleDefaults();
    let engine: Engine | undefined;
    let step: Step;
    return async (input) => {
      if (input.program) {
        memory.refused = false;
        if (!engine?.isReusable())
          engine = createEngine(await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmModule })));
        step = createLife(engine, input.program, memory);
      }
      return step(input);
    };
  });
}
