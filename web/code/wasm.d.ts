/** web/internal/site/code.go makes this from the package's WebAssembly file. */
declare module "@jitl/quickjs-wasmfile-release-sync/wasm" {
  const packed: string;
  export default packed;
}
