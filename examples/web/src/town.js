// Reads the quarters and gates of an exported town from its nodes' `extras`. Everything is in the
// scene's coordinates: metres, with X east, Y up and Z south.
import { Group, Matrix4, Mesh, Vector3 } from "three";

/** @import { Object3D } from "three" */

/**
 * @typedef {object} Town
 * @property {string} name
 * @property {string} credit Empty if the town is owed to nobody.
 * @property {Map<number, Quarter>} quarters By their ids.
 * @property {Quarter} start
 * @property {District[]} districts
 */

/**
 * @typedef {object} Quarter
 * @property {number} id
 * @property {string} name
 * @property {Object3D} node
 * @property {Gate[]} gates
 * @property {District} district
 */

/**
 * Quarters that stand side by side, joined gate to gate. A grid town is one district.
 * @typedef {object} District
 * @property {Group} scenery
 * @property {Quarter[]} quarters
 */

/**
 * A gate or a door. In its own frame the opening runs along X, and the way out is −Z.
 * @typedef {object} Gate
 * @property {Object3D} node
 * @property {Matrix4} toLocal
 * @property {number} halfWidth
 * @property {boolean} isDoor
 * @property {boolean} hasPosts
 * @property {Link} [link] A gate without one is shut.
 */

/**
 * @typedef {object} Link
 * @property {Quarter} quarter Where it leads.
 * @property {Gate} gate The far one.
 * @property {Matrix4} transform Takes what is just outside the gate to just inside the far one.
 * @property {number} height Of the opening.
 * @property {boolean} isJoined The far quarter stands right there, so it needs no portal.
 */

/**
 * The children of a node that have this `type` in their extras.
 * @param {Object3D} node
 * @param {string} type
 */
export function childrenOfType(node, type) {
  return node.children.filter((child) => child.userData.type === type);
}

/** @param {Object3D} node */
export function placeOf(node) {
  return new Vector3().setFromMatrixPosition(node.matrixWorld);
}

/**
 * @param {Object3D} node
 * @returns {Gate}
 */
function readGate(node) {
  const { width, height, arch = true } = node.userData;
  const isDoor = height !== undefined;
  const toLocal = node.matrixWorld.clone().invert();
  return { node, toLocal, halfWidth: width / 2, isDoor, hasPosts: isDoor || arch };
}

/**
 * @param {Object3D} node
 * @returns {Quarter}
 */
function readQuarter(node) {
  const { id, name } = node.userData;
  const gates = childrenOfType(node, "gate").map(readGate);
  /** @type {Quarter} */
  const quarter = { id, name, node, gates, district: { scenery: new Group(), quarters: [] } };
  quarter.district.quarters.push(quarter);
  return quarter;
}

/**
 * @param {Gate} gate
 * @param {Map<number, Quarter>} quarters
 * @returns {Link | undefined}
 */
function readLink(gate, quarters) {
  const { leads_to: to, joined, opening_height: height } = gate.node.userData;
  const quarter = quarters.get(to?.quarter);
  const far = quarter?.gates.find((other) => other.node.userData.id === to.gate);
  if (!quarter || !far) return undefined;

  // Into the near gate's frame, a half turn or a reflection, and out of the far gate's frame.
  const flip = new Matrix4().makeScale(to.mirror ? 1 : -1, 1, -1);
  return {
    quarter,
    gate: far,
    transform: far.node.matrixWorld.clone().multiply(flip).multiply(gate.toLocal),
    height: Math.min(height, far.node.userData.opening_height),
    isJoined: joined && !to.mirror,
  };
}

/**
 * @param {District} district
 * @param {District} other
 */
function merge(district, other) {
  if (other === district) return;
  for (const quarter of other.quarters) quarter.district = district;
  district.quarters.push(...other.quarters);
}

/** @param {Object3D} node */
function prepareForDrawing(node) {
  node.matrixAutoUpdate = false;
  node.visible = !["collision", "walkable"].includes(node.userData.type);
  node.castShadow = node.receiveShadow = node instanceof Mesh;
}

/**
 * Takes the quarters out of the glTF scene.
 * @param {Object3D} scene
 * @returns {Town}
 */
export function readTown(scene) {
  scene.updateMatrixWorld();
  scene.traverse(prepareForDrawing);
  const root = childrenOfType(scene, "town").at(0);
  const list = root ? childrenOfType(root, "quarter").map(readQuarter) : [];
  if (!root || list.length === 0) throw new Error("It is not a town that “oddtown export” wrote.");

  const quarters = new Map(list.map((quarter) => [quarter.id, quarter]));
  for (const quarter of list) {
    for (const gate of quarter.gates) {
      gate.link = readLink(gate, quarters);
      if (gate.link?.isJoined) merge(gate.link.quarter.district, quarter.district);
    }
  }
  for (const quarter of list) quarter.district.scenery.add(quarter.node);

  const { name, credit = "", starts } = root.userData;
  const districts = [...new Set(list.map((quarter) => quarter.district))];
  return { name, credit, quarters, start: quarters.get(starts.blue) ?? list[0], districts };
}
