//! What a picture's decoder doesn't tell before it has spent its memory, or doesn't tell at all.

use image::ImageFormat;

use super::jpeg::{END_OF_IMAGE, PROGRESSIVE_FRAME, START_OF_SCAN, segments};

#[derive(Debug, PartialEq)]
pub struct Container {
    pub has_end: bool,
    pub layout: Layout,
    /// Of a lossy WebP's largest frame, which is decoded before it is compared with the size in the header.
    pub frame_pixels: u64,
}

/// What the decoder has to hold beside the pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layout {
    /// A few rows.
    Sequential,
    /// All of the picture in another form.
    Buffered,
    /// A JPEG's coefficients, in 32 bits each.
    ScanPerColour,
}

impl Layout {
    /// The most that converting takes, whatever the colours and their depth.
    pub fn bytes_per_pixel(self) -> u64 {
        match self {
            Self::Sequential => 10,
            Self::Buffered => 16,
            Self::ScanPerColour => 24,
        }
    }
}

impl Container {
    /// Cuts off what follows a WebP, since its decoder would read on.
    pub fn of(bytes: &mut Vec<u8>, format: ImageFormat) -> Self {
        match format {
            ImageFormat::Jpeg => jpeg(bytes),
            ImageFormat::WebP => {
                let length = chunk(bytes).map(|(_, content, _)| CHUNK_HEAD + content.len());
                bytes.truncate(length.unwrap_or(usize::MAX));
                let frame_pixels = length.and_then(|_| largest_frame(bytes.get(CHUNK_HEAD + b"WEBP".len()..)?, true));
                Self {
                    has_end: frame_pixels.is_some(),
                    layout: Layout::Buffered,
                    frame_pixels: frame_pixels.unwrap_or(0),
                }
            }
            _ => Self { has_end: true, layout: Layout::Sequential, frame_pixels: 0 },
        }
    }
}

/// The decoder fills what is missing with grey, and says nothing.
fn jpeg(bytes: &[u8]) -> Container {
    let markers: Vec<_> = segments(bytes).map(|(marker, _)| marker).collect();
    let scans = markers.iter().filter(|marker| **marker == START_OF_SCAN).count();
    let layout = match scans {
        _ if markers.contains(&PROGRESSIVE_FRAME) => Layout::Buffered,
        0 | 1 => Layout::Sequential,
        _ => Layout::ScanPerColour,
    };
    Container { has_end: scans > 0 && markers.ends_with(&[END_OF_IMAGE]), layout, frame_pixels: 0 }
}

const CHUNK_HEAD: usize = 8;

/// The name and the content of the first RIFF chunk, and what follows it. None if it breaks off.
fn chunk(bytes: &[u8]) -> Option<(&[u8; 4], &[u8], &[u8])> {
    let (name, rest) = bytes.split_first_chunk()?;
    let (length, rest) = rest.split_first_chunk()?;
    let (content, rest) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
    Some((name, content, rest.get(content.len() % 2..).unwrap_or_default()))
}

/// None if a chunk breaks off.
fn largest_frame(mut chunks: &[u8], is_outermost: bool) -> Option<u64> {
    const ANIMATION_FRAME_HEAD: usize = 16;
    let side = |low, high| u64::from(u16::from_le_bytes([low, high]) & 0x3FFF);
    let mut largest = 0;
    while !chunks.is_empty() {
        let (name, content, rest) = chunk(chunks)?;
        let pixels = match *content {
            _ if is_outermost && name == b"ANMF" => largest_frame(content.get(ANIMATION_FRAME_HEAD..)?, false)?,
            // The start code of VP8.
            [_, _, _, 0x9D, 0x01, 0x2A, a, b, c, d, ..] => side(a, b) * side(c, d),
            _ => 0,
        };
        (largest, chunks) = (largest.max(pixels), rest);
    }
    Some(largest)
}
