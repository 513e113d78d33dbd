// Pans and scales a picture inside a frame: by dragging, pinching, the wheel, or to show a part of it.

/** @typedef {{x: number, y: number, width: number, height: number}} Area In the picture's own units. */

const LARGEST = 2.5;
/** A press that moves further than this is a drag, and no click. */
const SLOP = 5;

export class Camera {
  x = 0;
  y = 0;
  scale = 1;
  /** The picture's size. */
  size = { width: 1, height: 1 };
  /** @type {Map<number, {x: number, y: number}>} */
  #pointers = new Map();
  #travel = 0;

  /**
   * @param {HTMLElement} frame
   * @param {SVGElement} picture
   */
  constructor(frame, picture) {
    this.frame = frame;
    this.picture = picture;
    frame.addEventListener("pointerdown", (event) => {
      if (event.button) return;
      if (event.isPrimary) this.#pointers.clear();
      if (!this.#pointers.size) this.#travel = 0;
      this.#pointers.set(event.pointerId, this.#pointOf(event));
    });
    addEventListener("pointermove", (event) => this.#drag(event));
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
      addEventListener(type, ({ pointerId }) => this.#pointers.delete(pointerId));
    }
    const swallow = (/** @type {MouseEvent} */ event) => {
      if (this.#travel <= SLOP || !event.detail) return;
      event.preventDefault();
      event.stopPropagation();
    };
    frame.addEventListener("click", swallow, true);
    frame.addEventListener("dragstart", (event) => event.preventDefault());
    frame.addEventListener("wheel", (event) => this.#turnWheel(event), { passive: false });
  }

  /** @param {MouseEvent} event */
  #pointOf({ clientX, clientY }) {
    const { left, top } = this.frame.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const from = this.#pointers.get(event.pointerId);
    if (!from) return;
    const to = this.#pointOf(event);
    const other = [...this.#pointers].find(([id]) => id !== event.pointerId)?.[1];
    this.#pointers.set(event.pointerId, to);
    this.#travel += Math.hypot(to.x - from.x, to.y - from.y);
    if (!other) return this.moveBy(to.x - from.x, to.y - from.y);
    const spread = (/** @type {typeof to} */ point) => Math.max(Math.hypot(point.x - other.x, point.y - other.y), 1);
    this.scaleBy(spread(to) / spread(from), { x: (from.x + other.x) / 2, y: (from.y + other.y) / 2 });
    this.moveBy((to.x - from.x) / 2, (to.y - from.y) / 2);
  }

  /**
   * A pinch on a trackpad comes as the wheel with Ctrl.
   * @param {WheelEvent} event
   */
  #turnWheel(event) {
    event.preventDefault();
    const [across, down] = [event.deltaX, event.deltaY].map((delta) => delta * (event.deltaMode ? 20 : 1));
    if (!event.ctrlKey && !event.metaKey) return this.moveBy(-across, -down);
    this.scaleBy(Math.exp(-Math.max(-25, Math.min(down, 25)) / 100), this.#pointOf(event));
  }

  get #fittingScale() {
    return Math.min(this.frame.clientWidth / this.size.width, this.frame.clientHeight / this.size.height);
  }

  /**
   * Some of the picture always stays in the frame.
   * @param {number} across
   * @param {number} down
   */
  moveBy(across, down) {
    this.x = Math.min(Math.max(this.x + across, 80 - this.size.width * this.scale), this.frame.clientWidth - 80);
    this.y = Math.min(Math.max(this.y + down, 80 - this.size.height * this.scale), this.frame.clientHeight - 80);
    this.picture.style.transform = `translate(${Math.round(this.x)}px, ${Math.round(this.y)}px) scale(${this.scale})`;
  }

  /**
   * @param {number} factor
   * @param {{x: number, y: number}} fixed The point of the frame that stays put.
   */
  scaleBy(factor, fixed = { x: this.frame.clientWidth / 2, y: this.frame.clientHeight / 2 }) {
    const scale = Math.min(Math.max(this.scale * factor, Math.min(this.#fittingScale, 0.4)), LARGEST);
    const growth = scale / this.scale - 1;
    this.scale = scale;
    this.moveBy((this.x - fixed.x) * growth, (this.y - fixed.y) * growth);
  }

  /** @param {number} least The smallest scale allowed. */
  fit(least = 0) {
    this.scale = Math.min(Math.max(this.#fittingScale, least), 1.15);
    this.x = (this.frame.clientWidth - this.size.width * this.scale) / 2;
    this.y = (this.frame.clientHeight - this.size.height * this.scale) / 2;
    this.moveBy(0, 0);
  }

  /**
   * Moves as little as will bring an area into the frame, or fill the frame with it.
   * @param {Area} area
   */
  reveal({ x, y, width, height }) {
    /** @type {(start: number, length: number, room: number) => number} */
    const shift = (start, length, room) => {
      const [toStart, toEnd] = [20 - start, room - 20 - start - length];
      return Math.min(Math.max(0, Math.min(toStart, toEnd)), Math.max(toStart, toEnd));
    };
    const { scale, frame } = this;
    this.moveBy(
      shift(this.x + x * scale, width * scale, frame.clientWidth),
      shift(this.y + y * scale, height * scale, frame.clientHeight),
    );
  }
}
