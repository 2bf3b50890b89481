import type { PyodideAPI } from "pyodide";

/** Private parts of Pyodide and Emscripten. The version is pinned, and the conformance suite covers them. */
interface Internals {
  _module: { HEAPU8: Uint8Array };
  FS: { streams: ({ fd: number } | null)[]; closeStream(fd: number): void };
}

const DEVICES = ["/dev", "/proc"];

/**
 * Returns a function that puts the interpreter back as it is now. Fresh globals would not do:
 * a patched module or a killed script's `finally` block would reach the next run.
 */
export function takeSnapshot(pyodide: PyodideAPI): () => void {
  const { FS } = pyodide;
  const internals = pyodide as unknown as Internals;
  const heap = internals._module.HEAPU8.slice();
  const home = FS.cwd();
  const streams = new Set(internals.FS.streams);

  /** Every path, children before their folder. */
  function paths(folder = ""): string[] {
    const children = FS.readdir(folder || "/")
      .filter((name: string) => name !== "." && name !== "..")
      .map((name: string) => `${folder}/${name}`)
      .filter((path: string) => !DEVICES.includes(path));
    return children.flatMap((path: string) => (isFolder(path) ? [...paths(path), path] : [path]));
  }
  const isFolder = (path: string) => FS.isDir(FS.lstat(path).mode);
  const original = paths()
    .reverse()
    .map((path) => ({ path, content: isFolder(path) ? undefined : FS.readFile(path) }))
    // The file system is lent the same copy each time: allocating one takes ten times as long as filling it.
    .map((entry) => ({ ...entry, copy: entry.content?.slice() }));
  const modified = new Map(original.map(({ path }) => [path, FS.lstat(path).mtime.getTime()]));

  function restoreFiles() {
    for (const stream of internals.FS.streams) {
      if (stream && !streams.has(stream)) internals.FS.closeStream(stream.fd);
    }
    FS.chdir("/");
    for (const path of paths()) {
      if (isFolder(path)) FS.rmdir(path);
      else FS.unlink(path);
    }
    for (const { path, content, copy } of original) {
      if (content && copy) {
        copy.set(content);
        FS.writeFile(path, copy, { canOwn: true });
      } else FS.mkdir(path);
      const time = modified.get(path) as number;
      FS.utime(path, time, time);
    }
    FS.chdir(home);
  }

  return () => {
    internals._module.HEAPU8.set(heap);
    // A script may have made a folder unreadable.
    Object.assign(FS, { ignorePermissions: true });
    restoreFiles();
    Object.assign(FS, { ignorePermissions: false });
  };
}
