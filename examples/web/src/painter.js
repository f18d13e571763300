// Draws a town with its portals. The stencil buffer holds, for each pixel, the number of portals
// that it is seen through.
import {
  AlwaysDepth,
  Box2,
  CullFaceBack,
  CullFaceFront,
  DoubleSide,
  InstancedMesh,
  LessEqualDepth,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  NeutralToneMapping,
  PerspectiveCamera,
  PlaneGeometry,
  ShaderMaterial,
  Vector2,
  WebGLRenderer,
} from "three";
import { HAZE_DISTANCE, inDaylight } from "./daylight.js";
import { findViews } from "./views.js";

/** @import { DepthModes, Material } from "three" */
/** @import { District, Town } from "./town.js" */
/** @import { View } from "./views.js" */

const MIRROR = new Matrix4().makeScale(-1, 1, 1);
const NEAR_WINDOW_DISTANCE = 1;
const KEPT_SHADOW_MAPS = 12; // Of districts that are out of sight.

const farWindow = new MeshBasicMaterial({ side: DoubleSide, colorWrite: false });

// The near plane does not cut this one, so it holds while the eye passes through it. But it has one
// depth for all of a pixel's samples, which would show as a seam from farther off.
const nearWindow = new ShaderMaterial({
  vertexShader: /* glsl */ `
    varying vec2 depth;
    void main() {
      gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
      depth = gl_Position.zw;
      gl_Position.z = 0.0;
    }`,
  fragmentShader: /* glsl */ `
    varying vec2 depth;
    void main() {
      gl_FragDepth = clamp(0.5 + 0.5 * depth.x / depth.y, 0.0, 1.0);
      gl_FragColor = vec4(0.0);
    }`,
  side: DoubleSide,
  colorWrite: false,
});

export class Painter {
  #renderer;
  #lens = new PerspectiveCamera(65, 1, 0.2, HAZE_DISTANCE);
  #camera = new PerspectiveCamera();
  /** @type {Mesh<PlaneGeometry, Material>} */
  #window = new Mesh(new PlaneGeometry());
  /** @type {Map<District, ReturnType<typeof inDaylight>>} */
  #stages = new Map();
  /** @type {Set<District>} Those that have a shadow map, with the latest to be drawn last. */
  #shadowed = new Set();
  /** @type {Set<District>} */
  #inSight = new Set();

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#renderer = new WebGLRenderer({ canvas, antialias: true, stencil: true });
    this.#renderer.autoClear = false;
    this.#renderer.toneMapping = NeutralToneMapping;
    this.#renderer.shadowMap.enabled = true;
    this.#camera.matrixAutoUpdate = this.#window.matrixAutoUpdate = false;
    this.#window.frustumCulled = false;
  }

  /**
   * Frees the town that was shown before.
   * @param {Town} town
   */
  setTown(town) {
    for (const { scene, shadow } of this.#stages.values()) {
      shadow.dispose();
      scene.traverse((node) => {
        if (node instanceof Mesh) node.geometry.dispose();
        if (node instanceof InstancedMesh) node.dispose();
      });
    }
    this.#shadowed.clear();
    this.#stages = new Map(town.districts.map((each) => [each, inDaylight(each.scenery)]));
  }

  /**
   * @param {number} width In the screen's own pixels.
   * @param {number} height
   */
  setSize(width, height) {
    this.#renderer.setSize(width, height, false);
    this.#lens.aspect = width / height;
    this.#lens.updateProjectionMatrix();
  }

  /**
   * @param {District} district
   * @param {Matrix4} eye
   */
  paint(district, eye) {
    // Locked, the stencil test stays on whatever the materials say.
    const { stencil } = this.#renderer.state.buffers;
    stencil.setTest(true);
    stencil.setLocked(true);
    this.#renderer.clear();
    this.#inSight.clear();
    this.#paintView(findViews(district, eye, this.#lens.projectionMatrix), 0);
    this.#freeOldShadows();
  }

  /**
   * @param {View} view
   * @param {number} level
   */
  #paintView(view, level) {
    const gl = this.#renderer.getContext();
    this.#aim(view);
    this.#useStencil(level, gl.KEEP);
    this.#paintDistrict(view.district);
    for (const next of view.beyond) {
      // Mark the pixels where the opening shows, and draw what is beyond in them.
      this.#useStencil(level, gl.INCR);
      this.#paintWindows(next, LessEqualDepth);
      this.#paintView(next, level + 1);
      // Then shut it, so that it hides the portals behind it.
      this.#aim(view);
      this.#useStencil(level + 1, gl.DECR);
      this.#paintWindows(next, AlwaysDepth);
    }
  }

  /**
   * Narrows the camera to the view's part of the screen, so that three.js culls all else.
   * @param {View} view
   */
  #aim({ eye, bounds, clip }) {
    const half = this.#renderer.getSize(new Vector2()).divideScalar(2);
    const pixels = new Box2(
      bounds.min.clone().addScalar(1).multiply(half).floor(),
      bounds.max.clone().addScalar(1).multiply(half).ceil(),
    );
    const size = pixels.getSize(new Vector2());
    const scale = half.clone().multiplyScalar(2).divide(size);
    const shift = pixels.getCenter(new Vector2()).divide(half).subScalar(1).multiply(scale);
    this.#renderer.setViewport(pixels.min.x, pixels.min.y, size.x, size.y);
    this.#renderer.clippingPlanes = [clip];

    const { matrix, projectionMatrix } = this.#camera;
    matrix.copy(eye);
    projectionMatrix.makeScale(scale.x, scale.y, 1).setPosition(-shift.x, -shift.y, 0);
    projectionMatrix.multiply(this.#lens.projectionMatrix);
    // A camera of three.js cannot be reflected, but its picture can.
    const isMirrored = eye.determinant() < 0;
    if (isMirrored) {
      matrix.multiply(MIRROR);
      projectionMatrix.multiply(MIRROR);
    }
    this.#renderer.state.setCullFace(isMirrored ? CullFaceFront : CullFaceBack);
    this.#camera.updateMatrixWorld(true);
  }

  /**
   * Draws from now on where the stencil holds `level`, and does `operation` to it.
   * @param {number} level
   * @param {number} operation
   */
  #useStencil(level, operation) {
    const gl = this.#renderer.getContext();
    const { stencil } = this.#renderer.state.buffers;
    stencil.setFunc(gl.EQUAL, level, 0xff);
    stencil.setOp(gl.KEEP, gl.KEEP, operation);
  }

  /** @param {District} district */
  #paintDistrict(district) {
    const stage = this.#stages.get(district);
    if (!stage) return;
    stage.shadow.needsUpdate = !this.#shadowed.delete(district);
    this.#shadowed.add(district);
    this.#inSight.add(district);
    this.#renderer.render(stage.scene, this.#camera);
  }

  /**
   * @param {View} view
   * @param {DepthModes} depthTest
   */
  #paintWindows({ windows }, depthTest) {
    for (const { matrix, distance } of windows) {
      this.#window.material = distance < NEAR_WINDOW_DISTANCE ? nearWindow : farWindow;
      this.#window.material.depthFunc = depthTest;
      this.#window.matrix.copy(matrix);
      this.#window.updateMatrixWorld(true);
      this.#renderer.render(this.#window, this.#camera);
    }
  }

  #freeOldShadows() {
    for (const district of [...this.#shadowed].slice(0, -(KEPT_SHADOW_MAPS + this.#inSight.size))) {
      this.#stages.get(district)?.shadow.dispose();
      this.#shadowed.delete(district);
    }
  }
}
