// Somebody on foot, who slides along walls and passes through gates.
import { MathUtils, Matrix4, Vector3 } from "three";
import { wallsOf } from "./walls.js";

/** @import { Gate, Quarter } from "./town.js" */

const UP = new Vector3(0, 1, 0);
const EYE_HEIGHT = 1.65;
const RADIUS = 0.38;
const STRIDE = 0.1; // Well under the radius, so that no wall is stepped over.
const LIP = 0.03; // A wall that a door stands in may come this far before it.
const ARRIVAL = 0.002; // The eye never rests in a gate's plane, where the portal has no area.
const STEEPEST = 1.5;

/**
 * The level direction of an azimuth in degrees.
 * @param {number} azimuth
 */
export function directionOf(azimuth) {
  return new Vector3(0, 0, -1).applyAxisAngle(UP, -MathUtils.degToRad(azimuth));
}

export class Walker {
  pitch = 0;

  /**
   * @param {Quarter} quarter
   * @param {Vector3} position On the ground.
   * @param {Vector3} heading
   * @param {boolean} isMirrored An odd number of mirror links has swapped left and right.
   */
  constructor(quarter, position, heading, isMirrored) {
    this.quarter = quarter;
    this.position = position;
    this.heading = heading;
    this.isMirrored = isMirrored;
  }

  get azimuth() {
    const degrees = MathUtils.radToDeg(Math.atan2(this.heading.x, -this.heading.z));
    return MathUtils.euclideanModulo(degrees, 360);
  }

  get right() {
    const right = this.heading.clone().cross(UP);
    return this.isMirrored ? right.negate() : right;
  }

  /** The camera's transform, which is a reflection while the walker is mirrored. */
  get eye() {
    return new Matrix4()
      .makeBasis(this.right, UP, this.heading.clone().negate())
      .setPosition(this.position.x, EYE_HEIGHT, this.position.z)
      .multiply(new Matrix4().makeRotationX(this.pitch));
  }

  /**
   * @param {number} right In radians.
   * @param {number} up
   */
  turn(right, up) {
    this.heading.applyAxisAngle(UP, this.isMirrored ? right : -right).normalize();
    this.pitch = MathUtils.clamp(this.pitch + up, -STEEPEST, STEEPEST);
  }

  /**
   * @param {number} right In metres.
   * @param {number} forward
   */
  walk(right, forward) {
    const strides = Math.ceil(Math.hypot(right, forward) / STRIDE);
    for (let i = 0; i < strides; i++) {
      const from = this.position.clone();
      this.position.addScaledVector(this.right, right / strides);
      this.position.addScaledVector(this.heading, forward / strides);
      this.#keepOffWalls(from);
      // At a corner of a quarter, one stride may cross two gates.
      while (this.quarter.gates.some((gate) => this.#tryToCross(gate, from)));
    }
  }

  /** @param {Vector3} from Where the stride began. */
  #keepOffWalls(from) {
    const { lines, posts } = wallsOf(this.quarter);
    const nearest = new Vector3();
    for (const line of lines) {
      line.closestPointToPoint(this.position, true, nearest);
      if (nearest.distanceTo(this.position) < RADIUS && !this.#isInOpening(nearest, from))
        this.#keepOff(nearest);
    }
    for (const post of posts) this.#keepOff(post);
  }

  /** @param {Vector3} point */
  #keepOff(point) {
    this.position.sub(point).clampLength(RADIUS, Infinity).add(point);
  }

  /**
   * Whether a point of a wall lies in an open gate, or behind it, for somebody who is before it.
   * @param {Vector3} point
   * @param {Vector3} from
   */
  #isInOpening(point, from) {
    return this.quarter.gates.some(({ link, toLocal, halfWidth }) => {
      const { x, z } = point.clone().applyMatrix4(toLocal);
      const isBefore = from.clone().applyMatrix4(toLocal).z > 0;
      return link && isBefore && z < LIP && Math.abs(x) <= halfWidth + ARRIVAL;
    });
  }

  /**
   * Goes through the gate if the stride does, and moves the stride's beginning to the far gate.
   * @param {Gate} gate
   * @param {Vector3} from
   */
  #tryToCross({ link, node, toLocal, halfWidth }, from) {
    const before = from.clone().applyMatrix4(toLocal);
    const after = this.position.clone().applyMatrix4(toLocal);
    if (!link || before.z <= 0 || after.z > 0) return false;
    const crossing = before.lerp(after, before.z / (before.z - after.z));
    if (Math.abs(crossing.x) > halfWidth + ARRIVAL) return false;

    const onward = link.transform.clone().multiply(node.matrixWorld);
    from.copy(crossing).applyMatrix4(onward);
    this.position.copy(after.setZ(Math.min(after.z, -ARRIVAL))).applyMatrix4(onward);
    this.heading.transformDirection(link.transform);
    this.isMirrored = this.isMirrored !== link.transform.determinant() < 0;
    this.quarter = link.quarter;
    return true;
  }
}
