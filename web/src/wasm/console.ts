// What C++ prints, shown a line at a time. The other side is cpp/src/host/runtime/console.cpp.

/** Returns a function that takes bytes as they come, and shows each line once it has ended. */
export function lineWriter(show: (line: string) => void): (bytes: Uint8Array) => void {
  const decoder = new TextDecoder();
  let unfinished = '';
  return (bytes) => {
    const lines = (unfinished + decoder.decode(bytes, { stream: true })).split('\n');
    unfinished = lines.pop()!;
    for (const line of lines) show(line);
  };
}
