// What wasm-bindgen makes of `src/entry/browser.rs`.

export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;

export function play(words: string[], link: string | undefined, openGame: string | undefined, inReview: boolean): void;

export function whyNotJoin(link: string, language: string): string | undefined;

export class Errand {
  constructor(request: string);
  step(): string | undefined;
  free(): void;
}
