// Plays tracking. The server draws each frame, so a slow machine skips frames but keeps time.
import { currentQuery, remember } from "./address.js";
import { fetchText } from "./edition.js";

/** Seconds of play between the frames that are asked for, at most 25 a second. */
const FINEST_STEP = 0.04;

/** The most seconds that one tick may advance, so that a hidden tab resumes where it was. */
const LONGEST_TICK = 0.5;

/** A gap of this many seconds gets a mark under the slider. */
const LONG_GAP = 20;

/** Seconds of play for which a gap that was skipped is named. */
const NOTICE = 6;

/** Milliseconds between changes of the address in play. Browsers limit how many they take. */
const ADDRESS_STEP = 500;

export function startReplay() {
  const panel = document.getElementById("player");
  if (panel) {
    new Replay(panel).listen();
  }
}

/** @param {number} seconds */
function clockOf(seconds) {
  const whole = Math.floor(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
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
    this.panel.addEventListener("change", () => this.save());
    this.markGaps();
    this.moveTo(this.position);
    this.carrySettings();
  }

  save() {
    remember(this.query());
    this.carrySettings();
  }

  /** A jump to another moment keeps the speed and the shading. */
  carrySettings() {
    for (const link of document.querySelectorAll('a[href^="/replay?"]')) {
      const query = new URL(link.getAttribute("href"), location).searchParams;
      link.setAttribute("href", `/replay?${this.withSettings(query)}`);
    }
  }

  /** @returns {{position: number, seconds: number}[]} where play is left out, and how much */
  gaps() {
    return this.pieces.slice(1).map(([start], before) => ({
      position: this.positionOf(start),
      seconds: start - this.pieces[before][1],
    }));
  }

  markGaps() {
    for (const gap of this.gaps().filter(({ seconds }) => seconds >= LONG_GAP)) {
      const mark = document.createElement("span");
      mark.style.left = `${(100 * gap.position) / this.length}%`;
      mark.title = `${clockOf(gap.seconds)} skipped`;
      document.getElementById("gaps").append(mark);
    }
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
    let saved = 0;
    const advance = (now) => {
      const elapsed = Math.min(LONGEST_TICK, (now - (before ?? now)) / 1000);
      before = now;
      this.tick = requestAnimationFrame(advance);
      this.moveTo(this.position + elapsed * Number(this.field("speed").value));
      if (this.position >= this.length) {
        this.pause();
      } else if (now - saved > ADDRESS_STEP) {
        saved = now;
        remember(this.query());
      }
    };
    this.tick = requestAnimationFrame(advance);
  }

  pause() {
    cancelAnimationFrame(this.tick);
    this.tick = null;
    this.field("play").textContent = "Play";
    this.save();
  }

  /** @param {number} position */
  moveTo(position) {
    this.position = Math.min(position, this.length);
    const time = clockOf(Number(this.panel.dataset.kickOff) + this.seconds());
    const gap = this.gaps().findLast((one) => one.position <= this.position);
    const recent = gap && this.position - gap.position < NOTICE;
    document.getElementById("skipped").textContent = recent ? `${clockOf(gap.seconds)} skipped` : "";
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
    query.delete("moment");
    return this.withSettings(query);
  }

  /** @param {URLSearchParams} query */
  withSettings(query) {
    query.set("speed", this.field("speed").value);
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
