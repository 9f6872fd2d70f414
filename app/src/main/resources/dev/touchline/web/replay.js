// Plays tracking. The server draws each frame, so a slow machine skips frames but keeps time.
import { currentQuery, remember } from "./address.js";
import { fetchText } from "./edition.js";

/** Seconds of play between the frames that are asked for, at most 25 a second. */
const FINEST_STEP = 0.04;

/** The most seconds that one tick may advance, so that a hidden tab resumes where it was. */
const LONGEST_TICK = 0.5;

export function startReplay() {
  const panel = document.getElementById("player");
  if (panel) {
    new Replay(panel).listen();
  }
}

class Replay {
  /** @param {HTMLElement} panel */
  constructor(panel) {
    this.panel = panel;
    /** @type {[number, number][]} each stretch of play, in seconds of the period */
    this.pieces = JSON.parse(panel.dataset.pieces);
    this.length = this.positionOf(Infinity);
    /** Seconds into the pieces, laid end to end. */
    this.position = this.positionOf(Number(panel.dataset.seconds));
    /** @type {number | null} the animation's next tick, while playing */
    this.tick = null;
    this.drawing = false;
    this.drawn = this.frameAddress();
  }

  listen() {
    this.field("scrub").max = this.length;
    this.field("play").addEventListener("click", () => (this.tick ? this.pause() : this.play()));
    this.field("scrub").addEventListener("input", ({ target }) => this.moveTo(target.valueAsNumber));
    this.field("control").addEventListener("input", () => this.draw());
    this.panel.addEventListener("change", () => remember(this.query()));
    this.moveTo(this.position);
  }

  /**
   * @param {string} name
   * @returns {HTMLInputElement}
   */
  field(name) {
    return this.panel.querySelector(`[name=${name}]`);
  }

  play() {
    this.field("play").textContent = "Pause";
    this.position = this.position < this.length ? this.position : 0;
    let before = null;
    const advance = (now) => {
      const elapsed = Math.min(LONGEST_TICK, (now - (before ?? now)) / 1000);
      before = now;
      this.tick = requestAnimationFrame(advance);
      this.moveTo(this.position + elapsed * Number(this.field("speed").value));
      if (this.position >= this.length) {
        this.pause();
      }
    };
    this.tick = requestAnimationFrame(advance);
  }

  pause() {
    cancelAnimationFrame(this.tick);
    this.tick = null;
    this.field("play").textContent = "Play";
    remember(this.query());
  }

  /** @param {number} position */
  moveTo(position) {
    this.position = Math.min(position, this.length);
    const clock = Math.floor(Number(this.panel.dataset.kickOff) + this.seconds());
    const time = `${Math.floor(clock / 60)}:${String(clock % 60).padStart(2, "0")}`;
    this.panel.querySelector("output").value = time;
    this.field("scrub").value = this.position;
    this.field("scrub").ariaValueText = time;
    this.draw();
  }

  /** Has one request under way at most, and ends on the latest moment. */
  async draw() {
    if (this.drawing) {
      return;
    }
    this.drawing = true;
    while (this.drawn !== this.frameAddress()) {
      this.drawn = this.frameAddress();
      const svg = await fetchText(this.drawn);
      if (svg === null) {
        this.pause();
        break;
      }
      document.querySelector("#frame svg").outerHTML = svg;
    }
    this.drawing = false;
  }

  frameAddress() {
    return `/frame?${this.query()}`;
  }

  /** @returns {URLSearchParams} the view as it stands */
  query() {
    const query = currentQuery();
    query.set("period", this.panel.dataset.period);
    query.set("t", (Math.round(this.seconds() / FINEST_STEP) * FINEST_STEP).toFixed(2));
    query.delete("control");
    if (this.field("control").checked) {
      query.set("control", "on");
    }
    return query;
  }

  /** @returns {number} the position, in seconds of the period */
  seconds() {
    let left = this.position;
    for (const [start, end] of this.pieces) {
      if (left < end - start) {
        return start + left;
      }
      left -= end - start;
    }
    return this.pieces.at(-1)[1];
  }

  /** @param {number} seconds of the period */
  positionOf(seconds) {
    const before = ([start, end]) => Math.max(0, Math.min(seconds, end) - start);
    return this.pieces.reduce((sum, piece) => sum + before(piece), 0);
  }
}
