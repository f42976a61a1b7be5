/** How the page and its workers call each other. A message is a function's name, and then its arguments. */

/** @typedef {{ postMessage(message: unknown, options: StructuredSerializeOptions): void }} Port */

/** Bytes are handed over, and not copied. @type {(port: Port, name: string, ...values: unknown[]) => void} */
export function tell(port, name, ...values) {
  const transfer = values.filter((value) => value instanceof ArrayBuffer);
  port.postMessage([name, ...values], { transfer });
}

/** @type {(port: { onmessage: ((event: MessageEvent) => unknown) | null }, handlers: Record<string, Function>) => void} */
export function listen(port, handlers) {
  port.onmessage = ({ data: [name, ...values] }) => handlers[name](...values);
}
