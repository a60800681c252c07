//! From an uploaded picture to Kibo's own two JPEGs. Only its pixels carry over, so no metadata does.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits, Rgb, RgbImage, Rgba};
use parking_lot::RwLock;

use super::container::Container;
use super::inspect::refusal;
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;

const MAX_MEGAPIXELS: u64 = 25;
/// A decoder holds some rows beside the picture, which must not be most of it.
const MAX_SIDE: u32 = 20_000;
/// For what a decoder reads beside the pixels, such as a compressed colour profile.
const MAX_EXTRA_BYTES: u64 = 32 << 20;
/// Decoding a camera's 12-megapixel photo takes less.
const LARGE_BYTES: u64 = 40 << 20;

const SIDE: u32 = 1600;
const QUALITY: u8 = 82;
const MAX_PREVIEW_BYTES: usize = 40_000;
/// The longer side and the quality, tried in turn. Even noise fits with the last.
const PREVIEWS: [(u32, u8); 5] = [(720, 70), (720, 50), (560, 50), (400, 45), (200, 40)];

pub struct Picture {
    pub width: u32,
    pub height: u32,
    pub jpeg: Vec<u8>,
    pub preview: Vec<u8>,
}

/// Blocks. A large picture is decoded alone, by taking `memory` for itself.
pub fn convert(mut bytes: Vec<u8>, format: ImageFormat, memory: &RwLock<()>) -> Result<Picture> {
    let Container { is_whole, is_buffered, frame_pixels } = Container::of(&mut bytes, format);
    let mut limits = Limits::default();
    limits.max_alloc = Some(MAX_EXTRA_BYTES);
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(explained)?;
    let (width, height) = decoder.dimensions();
    let pixels = frame_pixels.max(u64::from(width) * u64::from(height));
    if pixels > MAX_MEGAPIXELS * 1_000_000 || width.max(height) > MAX_SIDE {
        return Err(too_many_pixels());
    }
    if !is_whole || width.min(height) == 0 {
        return Err(refusal(texts::file_damaged()));
    }
    let orientation = orientation_of(&mut decoder);
    let mut image = {
        let is_large = decoder.total_bytes() * if is_buffered { 3 } else { 1 } > LARGE_BYTES;
        let _memory = (is_large.then(|| memory.write()), (!is_large).then(|| memory.read()));
        within(&DynamicImage::from_decoder(decoder).map_err(explained)?, SIDE)
    };
    image.apply_orientation(orientation);
    let image = on_white(image);

    let mut preview = Vec::new();
    for (side, quality) in PREVIEWS {
        preview = encoded(&within(&image, side), quality)?;
        if preview.len() <= MAX_PREVIEW_BYTES {
            break;
        }
    }
    Ok(Picture { width: image.width(), height: image.height(), jpeg: encoded(&image, QUALITY)?, preview })
}

/// Some programs copy a JPEG's EXIF into a WebP or a PNG with its heading.
fn orientation_of(decoder: &mut impl ImageDecoder) -> Orientation {
    let exif = decoder.exif_metadata().ok().flatten().unwrap_or_default();
    Orientation::from_exif_chunk(exif.strip_prefix(b"Exif\0\0").unwrap_or(&exif)).unwrap_or(Orientation::NoTransforms)
}

fn within(image: &DynamicImage, side: u32) -> DynamicImage {
    if image.width().max(image.height()) > side { image.thumbnail(side, side) } else { image.clone() }
}

/// JPEG has no transparency.
fn on_white(image: DynamicImage) -> DynamicImage {
    if !image.has_alpha() {
        return image.into_rgb8().into();
    }
    let image = image.into_rgba8();
    let blended = |x, y| {
        let Rgba([red, green, blue, alpha]) = *image.get_pixel(x, y);
        Rgb([red, green, blue].map(|value| 255 - (u16::from(255 - value) * u16::from(alpha) / 255) as u8))
    };
    RgbImage::from_fn(image.width(), image.height(), blended).into()
}

fn encoded(image: &DynamicImage, quality: u8) -> Result<Vec<u8>> {
    let mut jpeg = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut jpeg, quality);
    encoder
        .encode(image.as_bytes(), image.width(), image.height(), image.color().into())
        .map_err(Error::unavailable)?;
    Ok(jpeg)
}

fn explained(error: ImageError) -> Error {
    if matches!(error, ImageError::Limits(_)) { too_many_pixels() } else { refusal(texts::file_damaged()) }
}

fn too_many_pixels() -> Error {
    refusal(texts::file_has_too_many_pixels(MAX_MEGAPIXELS))
}
