interface Window {
  __TAURI__: {
    core: {
      invoke<T>(command: string, payload?: object): Promise<T>;
      Channel: new <T>(onMessage: (message: T) => void) => object;
    };
  };
}
