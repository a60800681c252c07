//! A JPEG's segments.

use std::iter;

use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::options::DecoderOptions;

pub const PROGRESSIVE_FRAME: u8 = 0xC2;
const START_OF_IMAGE: u8 = 0xD8;
pub const END_OF_IMAGE: u8 = 0xD9;
pub const START_OF_SCAN: u8 = 0xDA;
const APP_0: u8 = 0xE0;
const APP_2: u8 = 0xE2;
const APP_14: u8 = 0xEE;
const APP_15: u8 = 0xEF;
const COMMENT: u8 = 0xFE;

/// Each with its marker, up to the end of the first image. A scan includes its pixels.
pub fn segments(mut rest: &[u8]) -> impl Iterator<Item = (u8, &[u8])> {
    iter::from_fn(move || {
        rest = &rest[next_marker(rest)..];
        let (marker, mut length) = match *rest {
            [_, marker @ (START_OF_IMAGE | END_OF_IMAGE), ..] => (marker, 2),
            [_, marker, high, low, ..] => (marker, rest.len().min(2 + usize::from(u16::from_be_bytes([high, low])))),
            _ => return None,
        };
        if marker == START_OF_SCAN {
            length += next_marker(&rest[length..]);
        }
        let (segment, after) = rest.split_at(length);
        rest = if marker == END_OF_IMAGE { &[] } else { after };
        Some((marker, segment))
    })
}

/// Stuffing, padding and restart markers are part of a scan.
fn next_marker(bytes: &[u8]) -> usize {
    let is_marker = |pair: &[u8]| pair[0] == 0xFF && !matches!(pair[1], 0 | 1 | 0xD0..=0xD7 | 0xFF);
    bytes.windows(2).position(is_marker).unwrap_or(bytes.len())
}

/// The same pixels and what says their colours. What follows the end goes too: more pictures, or a video.
pub fn without_metadata(jpeg: &[u8]) -> Vec<u8> {
    let mut kept = Vec::with_capacity(jpeg.len());
    for (marker, segment) in segments(jpeg) {
        let content = segment.get(4..).unwrap_or_default();
        match marker {
            // Without its thumbnail, which may show what was cropped away.
            APP_0 if content.starts_with(b"JFIF\0") && content.len() >= 12 => {
                kept.extend([&[0xFF, APP_0, 0, 16], &content[..12], &[0, 0]].concat());
            }
            APP_2 if content.starts_with(b"ICC_PROFILE\0") => kept.extend(segment),
            APP_14 if content.starts_with(b"Adobe") => kept.extend(segment),
            APP_0..=APP_15 | COMMENT => {}
            _ => kept.extend(segment),
        }
    }
    kept
}

/// Whether the first scan reaches the last pixel. It costs as much as decoding, since only decoding tells.
pub fn has_whole_scan(jpeg: &[u8]) -> bool {
    let mut ended = Vec::with_capacity(jpeg.len() + 2);
    for (marker, segment) in segments(jpeg) {
        ended.extend(segment);
        if marker == START_OF_SCAN {
            break;
        }
    }
    // A copy that broke off may have its full length, and zeros decode as pixels.
    ended.truncate(ended.iter().rposition(|byte| *byte != 0).map_or(0, |last| ended.len().min(last + 2)));
    ended.extend([0xFF, END_OF_IMAGE]);
    let strict = DecoderOptions::default().set_strict_mode(true).set_max_width(usize::MAX).set_max_height(usize::MAX);
    JpegDecoder::new_with_options(ZCursor::new(ended), strict).decode().is_ok()
}
