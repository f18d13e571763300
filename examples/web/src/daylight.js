// Puts a district under a sky and a sun. Links turn and mirror quarters, so a town has no one
// compass: each district has its own sun, and the sky is the same in every direction.
import {
  AlwaysDepth,
  Box3,
  Color,
  DirectionalLight,
  DoubleSide,
  Fog,
  HemisphereLight,
  Mesh,
  Scene,
  ShaderMaterial,
  Sphere,
  SphereGeometry,
  Vector3,
} from "three";

/** @import { Object3D } from "three" */

export const HAZE_DISTANCE = 1400;

const HORIZON = new Color("#d5e3f0");
const ZENITH = new Color("#3f7fd6");
const TO_SUN = new Vector3(-0.45, 0.72, 0.53).normalize();

// It is drawn first and as far off as can be, which also clears the depths in a portal.
const skyGeometry = new SphereGeometry();
const skyMaterial = new ShaderMaterial({
  uniforms: { horizon: { value: HORIZON }, zenith: { value: ZENITH } },
  vertexShader: /* glsl */ `
    varying vec3 direction;
    void main() {
      direction = position;
      gl_Position = (projectionMatrix * vec4(mat3(viewMatrix) * position, 1.0)).xyww;
      gl_Position.z *= 0.999999;
    }`,
  fragmentShader: /* glsl */ `
    uniform vec3 horizon, zenith;
    varying vec3 direction;
    void main() {
      float height = max(normalize(direction).y, 0.0);
      gl_FragColor = vec4(mix(zenith, horizon, pow(1.0 - height, 4.0)), 1.0);
      #include <colorspace_fragment>
    }`,
  side: DoubleSide,
  depthFunc: AlwaysDepth,
});

/**
 * A sun whose shadow map covers the scenery, and is drawn only when `shadow.needsUpdate` is set.
 * @param {Object3D} scenery
 */
function sunOver(scenery) {
  const { center, radius } = new Box3().setFromObject(scenery).getBoundingSphere(new Sphere());
  const sun = new DirectionalLight("#fff0d8", 2.3);
  sun.position.copy(center).addScaledVector(TO_SUN, radius);
  sun.target.position.copy(center);
  sun.castShadow = true;

  const { shadow } = sun;
  const texels = radius < 150 ? 2048 : 4096;
  const [low, high] = [-radius, radius];
  Object.assign(shadow.camera, { left: low, right: high, bottom: low, top: high, far: 2 * radius });
  shadow.mapSize.setScalar(texels);
  shadow.normalBias = (3 * radius) / texels;
  shadow.bias = -0.5 / texels;
  shadow.autoUpdate = false;
  return sun;
}

/** @param {Object3D} scenery */
export function inDaylight(scenery) {
  // A mirrored view culls the other side of each triangle, which must not change the shadows.
  scenery.traverse((node) => {
    if (node instanceof Mesh) node.material.shadowSide = DoubleSide;
  });
  const sky = new Mesh(skyGeometry, skyMaterial);
  sky.renderOrder = -1;
  sky.frustumCulled = false;
  const sun = sunOver(scenery);

  const scene = new Scene();
  scene.fog = new Fog(HORIZON, 0, HAZE_DISTANCE);
  scene.add(sky, scenery, sun, sun.target, new HemisphereLight("#dce8ff", "#cdbba0", 1.9));
  scene.updateMatrixWorld();
  scene.matrixWorldAutoUpdate = false;
  return { scene, shadow: sun.shadow };
}
