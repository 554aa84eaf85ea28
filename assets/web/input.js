// Keys, the clipboard and the text field. miniquad's handlers read keys by their place, swallow
// the browser's shortcuts and never see a phone's keyboard, so these run first, in their stead.
/* exported inputServices */

/** @param {Game} game @returns {Services} */
function inputServices(game) {
  const [SHIFT, CONTROL] = [1, 2];
  const NAMED_KEYS = /^(Arrow(Up|Down|Left|Right)|Enter|Escape|Tab|Backspace|Delete|Home|End|Page(Up|Down))$/;
  const field = /** @type {HTMLTextAreaElement} */ (element("field"));
  /** @type {Typing | null} */
  let typing = null;
  /** The field's text as the game last had it. */
  let agreed = "";

  /** Returns whether the key was the game's. @param {KeyboardEvent} event */
  function sendKey({ key, code, target, shiftKey, ctrlKey, metaKey, altKey, repeat, isComposing }) {
    const isFields = target === field && !(key === "Escape" || key === "Tab" || (key === "Enter" && !typing?.hasLines));
    const isLetter = [...key].length === 1;
    if (isFields || isComposing) return false;
    if (isLetter && ctrlKey === altKey && !metaKey) {
      // Ctrl with Alt is how Windows reports AltGr.
      wasm_exports.key_press(key.codePointAt(0) ?? 0);
    } else if (ctrlKey || metaKey) {
      const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace("Key", "");
      if (altKey || !(shiftKey ? ["Z"] : ["Z", "Y", "C"]).includes(letter)) return false;
      wasm_exports.key_down(letter.charCodeAt(0), CONTROL | (shiftKey ? SHIFT : 0), repeat);
    } else if (NAMED_KEYS.test(key) && !altKey) {
      wasm_exports.key_down(into_sapp_keycode(key), shiftKey ? SHIFT : 0, repeat);
    } else {
      return false;
    }
    return true;
  }

  /** @template {keyof WindowEventMap} Name @param {Name} name @param {(event: WindowEventMap[Name]) => void} handle */
  function intercept(name, handle = () => {}) {
    addEventListener(name, (event) => {
      event.stopImmediatePropagation();
      if (game.isRunning()) handle(event);
    }, true);
  }

  intercept("keydown", (event) => {
    if (!sendKey(event)) return;
    event.preventDefault();
    // At once, so that the next key finds the text field open or closed.
    game.step();
  });
  intercept("keypress");
  intercept("keyup");
  // With Ctrl it is the browser's zoom.
  intercept("wheel", ({ ctrlKey, target, deltaX, deltaY }) => {
    if (!ctrlKey && target === canvas) wasm_exports.mouse_wheel(-deltaX, -deltaY);
  });
  intercept("paste", (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    // Several lines are more than a one-line field can show, so the game decides what they are.
    if (event.target === field && (typing?.hasLines || !text.trim().includes("\n"))) return;
    event.preventDefault();
    game.post("paste", text);
  });
  field.oninput = () => game.post("edited", (agreed = field.value));
  canvas.oncontextmenu = (event) => event.preventDefault();
  canvas.addEventListener("mouseleave", (event) => event.buttons || game.post("leave"));
  addEventListener("mouseup", (event) => {
    if (!game.isRunning() || event.button !== 0) return;
    if (event.target !== canvas) wasm_exports.mouse_up(event.clientX * devicePixelRatio, event.clientY * devicePixelRatio, 0);
    // Safari allows sound, pickers and the clipboard only while it is handling the click.
    game.step();
  });
  addEventListener("touchend", game.step);

  return {
    /** @param {Typing | null} shown */
    showField(shown) {
      const tookKeys = typing?.takesKeys;
      const hasMoved = shown?.box[1] !== typing?.box[1];
      typing = shown;
      if (shown) {
        const [left, top, width, height] = shown.box.map((length) => `${length / devicePixelRatio}px`);
        Object.assign(field.style, { left, top, width, height });
        field.style.setProperty("--height", height);
        field.placeholder = field.ariaLabel = shown.placeholder;
        if (shown.text !== agreed) field.value = agreed = shown.text;
      }
      field.hidden = !shown;
      if (shown?.takesKeys && (!tookKeys || hasMoved)) field.focus();
      else if (!shown?.takesKeys && tookKeys) canvas.focus();
    },
    /** @param {string} text */
    copy(text) {
      // A page served without HTTPS has no clipboard object, but the old command still works there.
      const byCommand = () => {
        addEventListener("copy", (event) => {
          event.clipboardData?.setData("text/plain", text);
          event.preventDefault();
        }, { once: true });
        if (!document.execCommand("copy")) game.post("notice", "no-copy");
      };
      if (navigator.clipboard) navigator.clipboard.writeText(text).catch(byCommand);
      else byCommand();
    },
    paste() {
      const text = navigator.clipboard?.readText?.() ?? Promise.reject();
      text.then((text) => game.post("paste", text), () => game.post("notice", "no-paste"));
    },
  };
}
