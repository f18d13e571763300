// The keyboard and the mouse.

/** @import { Walker } from "./walker.js" */

const WALKING = 5; // Metres a second.
const RUNNING = 14;
const TURNING = 2; // Radians a second.
const RADIANS_PER_PIXEL = 0.0022;

export class Controls {
  /** @type {Set<string>} */
  #held = new Set();
  #look = { right: 0, up: 0 };

  /** @param {HTMLElement} surface A click on it takes the mouse. */
  constructor(surface) {
    addEventListener("keydown", (event) => this.#held.add(event.code));
    addEventListener("keyup", (event) => this.#held.delete(event.code));
    addEventListener("blur", () => this.#held.clear());
    surface.addEventListener("click", () => surface.requestPointerLock());
    surface.addEventListener("mousemove", (event) => {
      if (document.pointerLockElement !== surface) return;
      this.#look.right += event.movementX * RADIANS_PER_PIXEL;
      this.#look.up -= event.movementY * RADIANS_PER_PIXEL;
    });
  }

  /**
   * 1 if any of these keys is down, and else 0.
   * @param {...string} codes
   */
  #any(...codes) {
    return Number(codes.some((code) => this.#held.has(code)));
  }

  /**
   * Moves the walker, and tells whether anything was asked of it.
   * @param {Walker} walker
   * @param {number} seconds
   */
  steer(walker, seconds) {
    const forward = this.#any("KeyW", "ArrowUp") - this.#any("KeyS", "ArrowDown");
    const right = this.#any("KeyD") - this.#any("KeyA");
    const turn = this.#any("ArrowRight") - this.#any("ArrowLeft");
    const look = this.#look;
    this.#look = { right: 0, up: 0 };

    const speed = this.#any("ShiftLeft", "ShiftRight") ? RUNNING : WALKING;
    const reach = (speed * seconds) / (Math.hypot(right, forward) || 1);
    walker.turn(look.right + turn * TURNING * seconds, look.up);
    walker.walk(right * reach, forward * reach);
    return [forward, right, turn, look.right, look.up].some(Boolean);
  }
}
