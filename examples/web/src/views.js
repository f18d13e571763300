// Finds what to draw in a frame. A view is a district as seen through one chain of portals.
import { Box2, Matrix4, Plane, Vector2, Vector3, Vector4 } from "three";

/** @import { District, Gate, Link } from "./town.js" */

/**
 * @typedef {object} View
 * @property {District} district
 * @property {Matrix4} eye The camera's transform in that district.
 * @property {Box2} bounds The part of the screen that it can show in, from −1 to 1.
 * @property {Plane} clip What lies behind this plane is on the wrong side of the portal.
 * @property {Window[]} windows The openings in the view before it.
 * @property {View[]} beyond
 */

/**
 * @typedef {object} Window
 * @property {Matrix4} matrix Lays the unit square in the opening.
 * @property {number} distance From the eye to its plane.
 */

const MAX_VIEWS = 24;
const LIP = 0.02; // A window stands this far before a door, to cover the wall that it is in.
const FOOTING = 0.2; // It reaches this far down, since the ground lies a little under zero.
const OVERHANG = 0.5; // What reaches this far out of a quarter still shows, so no seam opens.
const SQUARE = [
  [-0.5, -0.5],
  [0.5, -0.5],
  [0.5, 0.5],
  [-0.5, 0.5],
];

/** @param {Box2} bounds */
function areaOf(bounds) {
  const { x, y } = bounds.getSize(new Vector2());
  return x * y;
}

/**
 * The bounds on the screen of the part of the unit square that is before the eye.
 * @param {Matrix4} toScreen
 */
function projectSquare(toScreen) {
  const nearest = 1e-6;
  const corners = SQUARE.map(([x, y]) => new Vector4(x, y, 0, 1).applyMatrix4(toScreen));
  const visible = corners.flatMap((a, i) => {
    const b = corners[(i + 1) % corners.length];
    const cut = a.w > nearest !== b.w > nearest;
    return [
      ...(a.w > nearest ? [a] : []),
      ...(cut ? [a.clone().lerp(b, (nearest - a.w) / (b.w - a.w))] : []),
    ];
  });
  return new Box2().setFromPoints(visible.map(({ x, y, w }) => new Vector2(x / w, y / w)));
}

/**
 * The view through a gate, if any of its opening lies in the given view.
 * @param {View} view
 * @param {Gate} gate
 * @param {Link} link
 * @param {Matrix4} toScreen
 * @returns {View | undefined}
 */
function lookThrough(view, { node, toLocal, halfWidth, isDoor }, link, toScreen) {
  const distance = new Vector3().setFromMatrixPosition(view.eye).applyMatrix4(toLocal).z;
  if (distance <= 0) return undefined;
  const lip = isDoor ? Math.min(LIP, distance / 2) : 0;
  const matrix = new Matrix4()
    .makeScale(2 * halfWidth, link.height + FOOTING, 1)
    .setPosition(0, (link.height - FOOTING) / 2, lip)
    .premultiply(node.matrixWorld);
  const isPastClip = [-0.5, 0.5].some(
    (x) => view.clip.distanceToPoint(new Vector3(x, 0, 0).applyMatrix4(matrix)) > 0,
  );
  const bounds = projectSquare(toScreen.clone().multiply(matrix)).intersect(view.bounds);
  if (!isPastClip || areaOf(bounds) === 0) return undefined;

  const onward = link.transform.clone().multiply(node.matrixWorld);
  return {
    district: link.quarter.district,
    eye: link.transform.clone().multiply(view.eye),
    bounds,
    clip: new Plane(new Vector3(0, 0, -1), link.gate.isDoor ? LIP : OVERHANG).applyMatrix4(onward),
    windows: [{ matrix, distance }],
    beyond: [],
  };
}

/**
 * Whether two openings show the same thing, as a row of gates along one edge of a town may.
 * @param {View} a
 * @param {View} b
 */
function areAlike(a, b) {
  return (
    a.district === b.district &&
    a.clip.normal.dot(b.clip.normal) > 0.999 &&
    Math.abs(a.clip.constant - b.clip.constant) < LIP &&
    a.eye.elements.every((element, i) => Math.abs(element - b.eye.elements[i]) < 1e-3)
  );
}

/**
 * @param {View} view
 * @param {Matrix4} projection
 */
function findViewsBeyond(view, projection) {
  const toScreen = view.eye.clone().invert().premultiply(projection);
  /** @type {View[]} */
  const views = [];
  for (const gate of view.district.quarters.flatMap((quarter) => quarter.gates)) {
    const found = gate.link && !gate.link.isJoined && lookThrough(view, gate, gate.link, toScreen);
    if (!found) continue;
    const twin = views.find((other) => areAlike(other, found));
    if (twin) {
      twin.windows.push(...found.windows);
      twin.bounds.union(found.bounds);
    } else {
      views.push(found);
    }
  }
  return views;
}

/**
 * The eye's own view, with the largest of those that lie beyond its portals, and theirs.
 * @param {District} district
 * @param {Matrix4} eye
 * @param {Matrix4} projection
 */
export function findViews(district, eye, projection) {
  const bounds = new Box2(new Vector2(-1, -1), new Vector2(1, 1));
  const underground = new Plane(new Vector3(0, 1, 0), 1000);
  /** @type {View} */
  const root = { district, eye, bounds, clip: underground, windows: [], beyond: [] };

  /** @param {View} parent */
  const offersOf = (parent) =>
    findViewsBeyond(parent, projection).map((view) => ({ parent, view }));
  const offers = offersOf(root);
  for (let count = 1; count < MAX_VIEWS && offers.length > 0; count++) {
    offers.sort((a, b) => areaOf(b.view.bounds) - areaOf(a.view.bounds));
    const [{ parent, view }] = offers.splice(0, 1);
    parent.beyond.push(view);
    offers.push(...offersOf(view));
  }
  return root;
}
