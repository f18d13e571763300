// Exports towns, and walks them in the page.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { folder, oddtown, YARDS } from "./program.js";
import { Visitor } from "./visitor.js";

/** @import { PNG } from "pngjs" */

const [WIDTH, HEIGHT] = [320, 200];
const RUN = ["Shift", "KeyW"];

oddtown("export", YARDS, "-o", "plain.glb");
oddtown("export", YARDS, "--merge", "-o", "merged.glb");

const visitor = await Visitor.start(folder, { width: WIDTH, height: HEIGHT });
const { page } = visitor;
afterEach(() => assert.deepEqual(visitor.errors.splice(0), []));
after(() => visitor.stop());

/**
 * @param {number} actual
 * @param {number} expected
 */
function assertNear(actual, expected, tolerance = 0.01) {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not near ${expected}`);
}

/** @type {Record<string, (red: number, green: number, blue: number) => boolean>} */
const COLOURS = {
  pink: (red, green, blue) => Math.min(red, blue) > 2 * green + 40,
  green: (red, green, blue) => green > 2 * Math.max(red, blue) + 40,
};

/**
 * The columns and the top row of the pixels that have one of the yards' colours.
 * @param {PNG} picture
 * @param {string} colour
 */
function find({ data }, colour) {
  const pixels = [...Array(WIDTH * HEIGHT).keys()].filter((i) =>
    COLOURS[colour](data[4 * i], data[4 * i + 1], data[4 * i + 2]),
  );
  const columns = pixels.map((i) => (i % WIDTH) - WIDTH / 2);
  const top = HEIGHT / 2 - Math.floor(pixels[0] / WIDTH);
  return { count: pixels.length, left: Math.min(...columns), right: Math.max(...columns) + 1, top };
}

/**
 * How many pixels from the middle something shows, with the page's 65° from top to bottom.
 * @param {number} aside
 * @param {number} ahead
 */
const pixelsFor = (aside, ahead) =>
  (aside / ahead) * (HEIGHT / 2 / Math.tan((32.5 * Math.PI) / 180));

/**
 * The share of the pixels in which two pictures clearly differ.
 * @param {PNG} a
 * @param {PNG} b
 */
function difference(a, b) {
  return a.data.filter((value, i) => Math.abs(value - b.data[i]) > 24).length / a.data.length;
}

for (const file of ["plain.glb", "merged.glb"]) {
  test(`${file}: the town's texts show as text`, async () => {
    await visitor.open(file);
    assert.equal(await page.innerText("#town"), "Yards <b>&amp;");
    assert.equal(await page.innerText("#quarter"), "Hub");
    assert.equal(await page.innerText("#credit"), "© <i>The surveyors</i>");
    assert.ok(await page.isVisible("#credit"));
  });

  // Each yard's house stands from 1 m to 15 m to the right of one who enters, and 20 m in. The
  // eye is 20 m before an arch whose piers are 3.93 m to each side and whose crown is 5.6 m high.
  test(`${file}: a gate shows the linked quarter, and only in its opening`, async () => {
    await visitor.goTo("1,20,20,90");
    const picture = await visitor.look();
    const house = find(picture, "pink");
    assertNear(house.left, pixelsFor(1, 50), 2);
    assertNear(house.right, pixelsFor(3.93, 20), 2);
    assertNear(house.top, pixelsFor(5.6 - 1.65, 20), 2);
    assert.equal(find(picture, "green").count, 0);
  });

  test(`${file}: a mirror link shows its quarter with left and right swapped`, async () => {
    await visitor.goTo("1,20,20,270");
    const house = find(await visitor.look(), "green");
    assertNear(house.left, -pixelsFor(3.93, 20), 2);
    assertNear(house.right, -pixelsFor(1, 50), 2);
  });

  test(`${file}: a portal shows in a portal`, async () => {
    await visitor.goTo("2,15,1,0");
    assert.ok(find(await visitor.look(), "green").count > 50);
  });

  test(`${file}: a door shows the linked quarter from the front alone`, async () => {
    await visitor.goTo("1,20,12,0");
    assert.ok(find(await visitor.look(), "green").count > 500);
    await visitor.goTo("3,26,4,225");
    const [red, green, blue] = (await visitor.look()).data.subarray(4 * (20 * WIDTH + WIDTH / 2));
    assert.ok(blue < red && blue < green, "The door's back hides the sky");
  });

  test(`${file}: the picture does not jump at a crossing`, async () => {
    for (const [before, beyond] of [
      ["1,39.999,21,100", "2,14,0.002,190"],
      ["1,0.001,21,280", "3,14,0.002,170,mirrored"],
      ["1,20,8.001,0", "3,24.998,5.002,225"],
    ]) {
      await visitor.goTo(before);
      const first = await visitor.look();
      await visitor.goTo(beyond);
      assert.ok(difference(first, await visitor.look()) < 0.005, before);
    }
  });

  test(`${file}: one walks through a gate, keeping to the right`, async () => {
    await visitor.goTo("1,39,22,90");
    const place = await visitor.walkInto("Pink Yard");
    assert.deepEqual(
      { ...place, y: 0 },
      { quarter: 2, x: 13, y: 0, azimuth: 180, isMirrored: false },
    );
  });

  test(`${file}: a mirror link swaps left and right for the keys too`, async () => {
    await visitor.goTo("1,1,18,270");
    const place = await visitor.walkInto("Green Yard");
    assert.deepEqual(
      { ...place, y: 0 },
      { quarter: 3, x: 17, y: 0, azimuth: 180, isMirrored: true },
    );
    assert.ok(await page.isVisible("#mirrored"));
    assert.ok((await visitor.press(["d"], 2)).x > 17);
    assert.ok((await visitor.press(["ArrowRight"], 2)).azimuth < 180);
  });

  test(`${file}: one walks on where two bare gates meet`, async () => {
    await visitor.goTo("1,20,39,180");
    const house = find(await visitor.look(), "pink");
    assertNear(house.right, pixelsFor(15, 21), 4);
    const place = await visitor.walkInto("Next Door");
    assert.deepEqual([place.quarter, place.x, place.azimuth], [4, 20, 180]);
  });

  test(`${file}: walls, fences, water, shut gates and the backs of doors stop a runner`, async () => {
    /** @type {[string, number, number][]} */
    const cases = [
      ["1,14,9,0", 14, 8.4],
      ["1,32,31,180", 32, 31.55],
      ["1,7,29,180", 7, 29.6],
      ["2,29,15,90", 29.6, 15],
      ["3,26,4,225", 25.35, 4.65],
    ];
    for (const [start, x, y] of cases) {
      await visitor.goTo(start);
      const place = await visitor.press(RUN, 8);
      assertNear(place.x, x, 0.03);
      assertNear(place.y, y, 0.03);
    }
  });

  test(`${file}: one slides along a wall`, async () => {
    await visitor.goTo("1,11,8.5,30");
    const place = await visitor.press(["w"], 6);
    assertNear(place.y, 8.4, 0.03);
    assert.ok(place.x > 11.15);
  });
}

/**
 * Where a gate lies, by the town file alone.
 * @param {any} town
 * @param {number[]} end A quarter's id and a gate's.
 */
function gateOf(town, [quarterId, gateId]) {
  const quarter = town.quarters.find((/** @type {any} */ each) => each.id === quarterId);
  const gate = quarter.gates.find((/** @type {any} */ each) => each.id === gateId);
  const [width, height] = quarter.size;
  const side = ["north", "east", "south", "west"].indexOf(gate.side);
  const onRim = [
    [gate.offset, 0],
    [width, gate.offset],
    [gate.offset, height],
    [0, gate.offset],
  ];
  const [x, y] = gate.at ?? onRim[side];
  const azimuth = gate.at ? gate.azimuth : 90 * side;
  const [east, south] = [Math.sin((azimuth * Math.PI) / 180), -Math.cos((azimuth * Math.PI) / 180)];
  return { quarter, x, y, azimuth, east, south };
}

/**
 * Sets out 0.8 m before one end of each link and 0.3 m to the right, and expects the other end.
 * @param {string} name Of the town file.
 * @param {(link: any) => boolean} isWanted
 */
async function walkLinks(name, isWanted) {
  const town = JSON.parse(readFileSync(join(folder, name), "utf8"));
  const links = town.links.filter(isWanted);
  assert.ok(links.length > 0);
  oddtown("export", name, "--merge", "-o", "walked.glb");
  await visitor.open("walked.glb");
  for (const link of links) {
    const [near, far] = [gateOf(town, link.a), gateOf(town, link.b)];
    const start = [
      near.x - 0.8 * near.east - 0.3 * near.south,
      near.y - 0.8 * near.south + 0.3 * near.east,
    ];
    await visitor.goTo([near.quarter.id, ...start, near.azimuth].join(","));
    const place = await visitor.walkInto(far.quarter.name);
    assert.equal(place.quarter, far.quarter.id);
    assert.equal(place.isMirrored, link.mirror ?? false);
    assertNear((place.azimuth - far.azimuth + 360) % 360, 180);
    const right = (place.x - far.x) * far.south - (place.y - far.y) * far.east;
    assertNear(right, link.mirror ? -0.3 : 0.3);
  }
}

test("each gate and door of a generated town leads where the town says", async () => {
  const options =
    "--seed 3 --quarters 3 --topology ring --doors 1 --mirrors 0.6 --quarter-size 90x90";
  oddtown("generate", "town", ...options.split(" "), "-o", "ring.town.json");
  await walkLinks("ring.town.json", () => true);
});

test("a file can be chosen or dropped, and a bad one leaves the town open", async () => {
  await visitor.visit("");
  assert.ok(await page.isVisible("#welcome"));
  await page.setInputFiles("#chooser", join(folder, "merged.glb"));
  await page.waitForSelector("#quarter:has-text('Hub')");

  writeFileSync(join(folder, "notes.glb"), "Not a town");
  await page.setInputFiles("#chooser", join(folder, "notes.glb"));
  await page.waitForSelector("#status:has-text('notes.glb could not be opened. It is not a .glb')");
  assert.equal(await page.innerText("#quarter"), "Hub");

  oddtown("export", YARDS, "--quarter", "2", "--bake-light", "-o", "one.glb");
  const dataTransfer = await page.evaluateHandle(async () => {
    const dropped = new DataTransfer();
    dropped.items.add(new File([await (await fetch("one.glb")).blob()], "one.glb"));
    return dropped;
  });
  await page.dispatchEvent("body", "drop", { dataTransfer });
  await page.waitForSelector("#quarter:has-text('Pink Yard')");
});

test("an address that gives no town says so", async () => {
  await visitor.visit("?town=missing.glb");
  await page.waitForSelector("#status:has-text('The server answered 404')");
  assert.match(visitor.errors.splice(0).join(), /404/);
});

// This one comes last, since it spoils the browser's page.
test("a browser without WebGL is told so", async () => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await visitor.visit("");
  await page.waitForSelector("#status:has-text('needs WebGL 2')");
  assert.match(visitor.errors.splice(0).join(), /WebGL/);
});
