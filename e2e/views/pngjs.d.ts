/** The one call that the tests make of pngjs, which has no types of its own. */
declare module 'pngjs' {
  export const PNG: {
    sync: { read(file: Buffer): { data: Buffer; width: number; height: number } };
  };
}
