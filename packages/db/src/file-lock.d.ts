// Held at 1.5, which ships no types: the binary in 1.6 crashes Node 20 as it loads.
declare module 'fs-native-extensions' {
  export function tryLock(fd: number): boolean;
}
