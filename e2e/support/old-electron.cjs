// Playwright reaches the main process through process.getBuiltinModule, which Electron 25 lacks.
// Without it, evaluate() throws and close() waits for ever.
process.getBuiltinModule ??= require;

// The app must not take this file, or the `-r` before it, for one of its own arguments.
process.argv.splice(process.argv.indexOf(__filename) - 1, 2);
