// JPEGs of any size. A canvas can't make the largest.

/** The tag with which a phone says that a photo lies on its side. */
export const TURN_RIGHT = Buffer.from(
  "ffe100224578696600004d4d002a00000008000101120003000000010006000000000000",
  "hex",
);

const word = (number) => [number >> 8, number & 255];
const segment = (marker, ...bytes) => Buffer.from([255, marker, ...word(bytes.length + 2), ...bytes]);
const table = (length, number) => Array.from({ length }, (_, index) => number(index));

/** In a camera's format, 4:2:0. Its upper half is black and its lower half white. */
export function halves(width, height, exif = Buffer.alloc(0)) {
  const [columns, rows] = [width, height].map((side) => Math.ceil(side / 16));
  const scan = [];
  let [held, count, brightness] = [0, 0, 0];
  const write = (bits, length) => {
    [held, count] = [((held & 255) << length) | bits, count + length];
    for (; count >= 8; count -= 8) {
      scan.push((held >> (count - 8)) & 255);
      if (scan.at(-1) === 255) scan.push(0);
    }
  };
  // Each block is flat: the size of its step from the last one, that step, and the end.
  const block = (step) => {
    const size = 32 - Math.clz32(Math.abs(step));
    write(size, 4);
    write(step < 0 ? step + (1 << size) - 1 : step, size);
    write(0, 1);
  };
  for (let unit = 0; unit < columns * rows; unit++) {
    const wanted = unit < columns * Math.floor(rows / 2) ? -127 : 127;
    for (const step of [wanted - brightness, 0, 0, 0, 0, 0]) block(step);
    brightness = wanted;
  }
  write(127, 7);
  return Buffer.concat([
    Buffer.from([255, 0xd8]),
    exif,
    segment(0xdb, 0, ...table(64, () => 8)),
    segment(0xc0, 8, ...word(height), ...word(width), 3, 1, 0x22, 0, 2, 0x11, 0, 3, 0x11, 0),
    segment(0xc4, 0, ...table(16, (index) => (index === 3 ? 12 : 0)), ...table(12, (size) => size)),
    segment(0xc4, 0x10, ...table(16, (index) => (index === 0 ? 1 : 0)), 0),
    segment(0xda, 3, 1, 0, 2, 0, 3, 0, 0, 63, 0),
    Buffer.from(scan),
    Buffer.from([255, 0xd9]),
  ]);
}

/** The small whole picture that a camera puts before the large one. */
export const ownPreview = () => segment(0xe1, ...halves(16, 32));

/** Whether each corner is light, clockwise from the top left. */
export const lightCorners = (image) =>
  image.evaluate((each) => {
    const context = new OffscreenCanvas(9, 9).getContext("2d");
    context.drawImage(each, 0, 0, 9, 9);
    return [0, 8, 80, 72].map((pixel) => context.getImageData(0, 0, 9, 9).data[pixel * 4] > 128);
  });
