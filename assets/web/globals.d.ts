// What miniquad's gl.js defines, and the shapes that the page's scripts share.

declare const canvas: HTMLCanvasElement;
declare const importObject: { env: Record<string, Function> };
declare const wasm_memory: WebAssembly.Memory;
declare const wasm_exports: {
  frame(): void;
  key_down(code: number, modifiers: number, repeat: boolean): void;
  key_press(character: number): void;
  mouse_move(x: number, y: number): void;
  mouse_up(x: number, y: number, button: number): void;
  mouse_wheel(across: number, up: number): void;
};
declare function into_sapp_keycode(code: string): number;
declare function load(url: string): void;
declare function miniquad_add_plugin(plugin: { name: string; version: number; register_plugin(): void }): void;

/** The way in to the game. */
interface Game {
  /** Queues a message for the next frame, and asks for that frame. */
  post(name: string, value?: unknown): void;
  wake(): void;
  /** Runs a frame at once. */
  step(): void;
  isRunning(): boolean;
}

/** The text field that the game is showing. Its box is in the screen's own pixels. */
interface Typing {
  box: [number, number, number, number];
  text: string;
  placeholder: string;
  hasLines: boolean;
  takesKeys: boolean;
}

/** What the game may ask of the page, by name. */
type Services = Record<string, (...args: any[]) => unknown>;
