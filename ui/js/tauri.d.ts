interface Window {
  __TAURI__: {
    core: {
      invoke<T>(command: string, payload?: object): Promise<T>;
      Channel: new <T>(onMessage: (message: T) => void) => import("./rust.js").Channel<T>;
    };
  };
}

/** The shell's own commands, of `src-tauri/src/commands.rs`. The engine's are in `rust.d.ts`. */
type ShellPayloads = {
  export_progress: undefined;
  watch_drops: { channel: import("./rust.js").Channel<ArrayBuffer | import("./rust.js").Refusal> };
};

type ShellAnswers = {
  export_progress: boolean;
  watch_drops: null;
};
