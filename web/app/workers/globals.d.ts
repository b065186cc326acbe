// What the build puts in front of the workers' own code.

declare function wasm_bindgen(options: { module_or_path: string }): Promise<unknown>;
declare namespace wasm_bindgen {
  class Engine {
    answer(message: string, bytes: Uint8Array): { json: string; bytes: Uint8Array; free(): void } | undefined;
  }
}
declare var tellProgress: (share: number) => void;
declare const RELEASE: { version: string; files: Record<string, string> };
