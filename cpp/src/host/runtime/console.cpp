// stdout and stderr, as the page's console. The linker keeps this only in a program that prints.
// The other side is web/src/wasm/console.ts.
#include <unistd.h>
#include <wasi/api.h>

#include <cstdio>
#include <span>

#include "host/runtime/instance.h"

GRAZE_IMPORT(consoleWrite) void console_write(bool is_error, const void* bytes, std::size_t size);

// NOLINTBEGIN(readability-identifier-naming, readability-inconsistent-declaration-parameter-name): the runtimes' names.
extern "C" {
__wasi_errno_t __wasi_fd_write(__wasi_fd_t file, const __wasi_ciovec_t* pieces, std::size_t count,
                               __wasi_size_t* written) {
  if (file != STDOUT_FILENO && file != STDERR_FILENO) return __WASI_ERRNO_BADF;
  *written = 0;
  for (const __wasi_ciovec_t& piece : std::span(pieces, count)) {
    console_write(file == STDERR_FILENO, piece.buf, piece.buf_len);
    *written += piece.buf_len;
  }
  return __WASI_ERRNO_SUCCESS;
}

// stderr refers to these two.
__wasi_errno_t __wasi_fd_seek(__wasi_fd_t /*file*/, __wasi_filedelta_t /*offset*/, __wasi_whence_t /*whence*/,
                              __wasi_filesize_t* /*position*/) {
  return __WASI_ERRNO_SPIPE;
}
__wasi_errno_t __wasi_fd_close(__wasi_fd_t /*file*/) { return __WASI_ERRNO_SUCCESS; }

void __assert_fail(const char* condition, const char* file, int line, const char* function) {
  std::fprintf(stderr, "%s:%d: %s: assertion failed: %s\n", file, line, function, condition);
  __builtin_trap();
}
}
// NOLINTEND(readability-identifier-naming, readability-inconsistent-declaration-parameter-name)
