// The page: opens a town from `?town=URL` or from a file, and runs the frames.
import { DRACO_GLTF_CONFIG, DRACOLoader } from "three/addons/loaders/DRACOLoader.js";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { Controls } from "./controls.js";
import { Painter } from "./painter.js";
import { hashOf, walkerAt } from "./place.js";
import { readTown } from "./town.js";

/** @import { Town } from "./town.js" */
/** @import { Walker } from "./walker.js" */

const LONGEST_FRAME = 0.1; // In seconds. After a pause, the walker does not leap.

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const canvas = /** @type {HTMLCanvasElement} */ (element("view"));
const chooser = /** @type {HTMLInputElement} */ (element("chooser"));
// A merged town is compressed with Draco, whose decoder comes with three.js.
const loader = new GLTFLoader().setDRACOLoader(new DRACOLoader().setDecoderPath(DRACO_GLTF_CONFIG));
const painter = startPainter();
const controls = new Controls(canvas);

/** @type {{ town: Town, walker: Walker } | undefined} */
let visit;
let isStale = false;
let wasMoving = false;
let lastTime = 0;

function startPainter() {
  try {
    return new Painter(canvas);
  } catch (error) {
    element("status").textContent = "This page needs WebGL 2, which the browser does not offer.";
    throw error;
  }
}

/**
 * @param {Town} town
 * @param {string} hash
 */
function enter(town, hash) {
  visit = { town, walker: walkerAt(town, hash) };
  isStale = true;
}

/**
 * If that fails, the town that is open stays.
 * @param {string} name
 * @param {() => Promise<ArrayBuffer>} read
 * @param {string} hash
 */
async function open(name, read, hash) {
  element("status").textContent = `Loading ${name}…`;
  try {
    const town = readTown((await loader.parseAsync(await read(), "")).scene);
    painter.setTown(town);
    enter(town, hash);
    document.title = element("town").textContent = town.name;
    element("credit").textContent = town.credit;
    element("status").textContent = "";
  } catch (error) {
    const cause = error instanceof SyntaxError ? "It is not a .glb file." : Object(error).message;
    element("status").textContent = `${name} could not be opened. ${cause}`;
  }
}

/** @param {string} url */
async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return response.arrayBuffer();
}

/** @param {FileList | null | undefined} files */
function openFirst(files) {
  const file = files?.item(0);
  if (!file) return;
  history.replaceState(null, "", location.pathname);
  open(file.name, () => file.arrayBuffer(), "");
}

/**
 * Draws only when something has changed.
 * @param {number} time In milliseconds.
 */
function frame(time) {
  requestAnimationFrame(frame);
  const seconds = Math.min((time - lastTime) / 1000, LONGEST_FRAME);
  lastTime = time;
  if (!visit) return;

  const { walker } = visit;
  const isMoving = controls.steer(walker, seconds);
  if (wasMoving && !isMoving) history.replaceState(null, "", hashOf(walker));
  wasMoving = isMoving;
  if (!isMoving && !isStale) return;

  isStale = false;
  painter.paint(walker.quarter.district, walker.eye);
  element("quarter").textContent = walker.quarter.name;
  element("mirrored").hidden = !walker.isMirrored;
  document.body.classList.add("walking");
}

function fitWindow() {
  const scale = Math.min(devicePixelRatio, 2);
  painter.setSize(Math.round(innerWidth * scale), Math.round(innerHeight * scale));
  isStale = true;
}

addEventListener("resize", fitWindow);
addEventListener("hashchange", () => visit && enter(visit.town, location.hash));
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  openFirst(event.dataTransfer?.files);
});
chooser.addEventListener("change", () => {
  openFirst(chooser.files);
  chooser.value = ""; // The same file may be chosen again after another export.
});

fitWindow();
requestAnimationFrame(frame);
const url = new URLSearchParams(location.search).get("town");
if (url) open(url, () => download(url), location.hash);
