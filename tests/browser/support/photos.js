// A week's report with photos, as the team posts it.

import { PNG } from "pngjs";

/** Grainy, so that its preview is as large as a camera's. */
function photo(number, width, height) {
  const png = new PNG({ width, height });
  for (let pixel = 0; pixel < width * height; pixel++) {
    const [x, y, grain] = [(pixel % width) / width, pixel / width / height, Math.random() * 40];
    png.data.set([40 + 160 * x + grain, 60 + 140 * y + grain, ((number * 47) % 200) + grain, 255], pixel * 4);
  }
  return PNG.sync.write(png, { deflateLevel: 1, filterType: 0 });
}

/** `request` has a member's session. Returns the uploads' ids. */
export async function uploadPhotos(request, kita, count, width = 160) {
  const ids = [];
  for (let number = 0; number < count; number++) {
    const response = await request.post(`/upload/${kita.id}`, { data: photo(number, width, width * 0.75) });
    if (!response.ok()) throw new Error(await response.text());
    ids.push((await response.json()).id);
  }
  return ids;
}
