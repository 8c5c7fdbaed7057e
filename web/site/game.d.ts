// What wasm-bindgen makes of `src/entry/browser.rs`.

export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;

export function play(args: string[], link: string | undefined, openGame: string | undefined, inReview: boolean): void;

export function whyNotJoin(link: string, language: string): string | undefined;

export class WorkerTaskRunner {
  constructor(request: string);
  step(): string | undefined;
  free(): void;
}
