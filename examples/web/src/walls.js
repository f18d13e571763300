// What stops a walker in a quarter: the outline of its walkable ground, and its doors from behind.
import { Line3, Mesh, Vector3 } from "three";
import { childrenOfType } from "./town.js";

/** @import { Gate, Quarter } from "./town.js" */

/**
 * @typedef {object} Walls
 * @property {Line3[]} lines They give way where they cross the opening of a linked gate.
 * @property {Vector3[]} posts The sides of arches and doors.
 */

const DOOR_THICKNESS = 0.1;

/**
 * The edges that belong to one triangle only.
 * @param {Mesh} mesh
 */
function outlineOf({ geometry, matrixWorld }) {
  const positions = geometry.toNonIndexed().applyMatrix4(matrixWorld).getAttribute("position");
  /** @type {Map<string, Line3>} */
  const edges = new Map();
  for (let i = 0; i < positions.count; i++) {
    const a = new Vector3().fromBufferAttribute(positions, i);
    const b = new Vector3().fromBufferAttribute(positions, i % 3 === 2 ? i - 2 : i + 1);
    if (!edges.delete(`${b.x} ${b.z} ${a.x} ${a.z}`))
      edges.set(`${a.x} ${a.z} ${b.x} ${b.z}`, new Line3(a.setY(0), b.setY(0)));
  }
  return [...edges.values()];
}

/**
 * A line across an opening, so far beyond it.
 * @param {Gate} gate
 * @param {number} depth
 */
function lineAcross({ node, halfWidth }, depth) {
  const line = new Line3(new Vector3(-halfWidth, 0, -depth), new Vector3(halfWidth, 0, -depth));
  return line.applyMatrix4(node.matrixWorld);
}

/** @type {WeakMap<Quarter, Walls>} */
const known = new WeakMap();

/**
 * @param {Quarter} quarter
 * @returns {Walls}
 */
export function wallsOf(quarter) {
  let walls = known.get(quarter);
  if (!walls) {
    const ground = childrenOfType(quarter.node, "walkable").filter((node) => node instanceof Mesh);
    const doors = quarter.gates.filter((gate) => gate.isDoor);
    const framed = quarter.gates.filter((gate) => gate.hasPosts);
    walls = {
      lines: [
        ...ground.flatMap(outlineOf),
        ...doors.map((gate) => lineAcross(gate, DOOR_THICKNESS)),
      ],
      posts: framed.map((gate) => lineAcross(gate, 0)).flatMap((line) => [line.start, line.end]),
    };
    known.set(quarter, walls);
  }
  return walls;
}

/**
 * How far one can see along the ground.
 * @param {Quarter} quarter
 * @param {Vector3} from
 * @param {Vector3} direction
 */
export function freeDistance(quarter, from, direction) {
  let nearest = Infinity;
  for (const { start, end } of wallsOf(quarter).lines) {
    const [a, b] = [start, end].map((point) => point.clone().sub(from));
    const [sideA, sideB] = [a, b].map((point) => point.x * direction.z - point.z * direction.x);
    if (sideA > 0 === sideB > 0) continue;
    const distance = a.lerp(b, sideA / (sideA - sideB)).dot(direction);
    if (distance > 0) nearest = Math.min(nearest, distance);
  }
  return nearest;
}
