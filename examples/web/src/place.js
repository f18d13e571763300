// A walker's place as the end of the page's address: "#QUARTER,X,Y,AZIMUTH", in the terms of the
// town file, with ",mirrored" after it if left and right are swapped.
import { Vector3 } from "three";
import { childrenOfType, placeOf } from "./town.js";
import { directionOf, Walker } from "./walker.js";
import { freeDistance } from "./walls.js";

/** @import { Quarter, Town } from "./town.js" */

/**
 * At the quarter's spawn point or flag, facing the longest view.
 * @param {Quarter} quarter
 */
function walkerAtStart(quarter) {
  const items = childrenOfType(quarter.node, "item");
  const start = items.find((item) => item.userData.kind === "spawn") ?? items.at(0);
  const position = placeOf(start ?? quarter.node);
  const headings = Array.from({ length: 72 }, (_, i) => directionOf(5 * i));
  const distances = headings.map((heading) => freeDistance(quarter, position, heading));
  return new Walker(quarter, position, headings[distances.indexOf(Math.max(...distances))], false);
}

/**
 * A hash that names no place gives the start of the quarter that it names, or else blue's.
 * @param {Town} town
 * @param {string} hash
 */
export function walkerAt(town, hash) {
  const words = hash.slice(1).split(",");
  const [id, x, y, azimuth] = words.map(Number);
  const quarter = town.quarters.get(id);
  if (!quarter || ![x, y, azimuth].every(Number.isFinite))
    return walkerAtStart(quarter ?? town.start);
  const position = new Vector3(x, 0, y).add(placeOf(quarter.node));
  return new Walker(quarter, position, directionOf(azimuth), words[4] === "mirrored");
}

/** @param {Walker} walker */
export function hashOf({ quarter, position, azimuth, isMirrored }) {
  const { x, z } = position.clone().sub(placeOf(quarter.node));
  const numbers = [quarter.id, x, z, azimuth].map((number) => Number(number.toFixed(3)));
  return `#${numbers.join(",")}${isMirrored ? ",mirrored" : ""}`;
}
