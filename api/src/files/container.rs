//! What a picture's decoder doesn't tell before it has spent its memory, or doesn't tell at all.

use image::ImageFormat;

#[derive(Debug, PartialEq)]
pub struct Container {
    pub is_whole: bool,
    /// Whether the decoder holds all of the picture in another form too, which takes about twice as much again.
    pub is_buffered: bool,
    /// Of a lossy WebP's largest frame, which is decoded before it is compared with the size in the header.
    pub frame_pixels: u64,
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
                Self { is_whole: frame_pixels.is_some(), is_buffered: true, frame_pixels: frame_pixels.unwrap_or(0) }
            }
            _ => Self { is_whole: true, is_buffered: false, frame_pixels: 0 },
        }
    }
}

/// The decoder fills what is missing with grey. The segments before the pixels are skipped, since a camera's own
/// preview in them has an end too.
fn jpeg(mut bytes: &[u8]) -> Container {
    const PROGRESSIVE_FRAME: u8 = 0xC2;
    const START_OF_IMAGE: u8 = 0xD8;
    const END_OF_IMAGE: u8 = 0xD9;
    const START_OF_SCAN: u8 = 0xDA;
    let mut is_progressive = false;
    let scans = loop {
        bytes = match *bytes {
            [0xFF, START_OF_SCAN, ..] => break &bytes[2..],
            [0xFF, marker, high, low, ..] if ![0xFF, 0, START_OF_IMAGE].contains(&marker) => {
                is_progressive |= marker == PROGRESSIVE_FRAME;
                bytes.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default()
            }
            [_, ..] => &bytes[1..],
            [] => break bytes,
        };
    };
    let position = |marker| scans.windows(2).position(|pair| pair == [0xFF, marker]);
    let (end, second_scan) = (position(END_OF_IMAGE), position(START_OF_SCAN));
    let is_buffered = is_progressive || (second_scan.is_some() && second_scan < end);
    Container { is_whole: end.is_some(), is_buffered, frame_pixels: 0 }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_jpeg_is_whole_with_an_end_after_its_pixels_and_buffered_unless_it_has_one_sequential_scan() {
        let [start, end, scan]: [&[u8]; 3] = [b"\xFF\xD8", b"\xFF\xD9", b"\xFF\xDA\0\x02pixels\xFF\0"];
        let [sequential, progressive]: [&[u8]; 2] = [b"\xFF\xC0\0\x02", b"\xFF\xC2\0\x02"];
        let preview: &[u8] = b"\xFF\xE1\0\x08\xFF\xD8\xFF\xDA\xFF\xD9";
        for (parts, is_whole, is_buffered) in [
            (&[start, preview, sequential, scan, end][..], true, false),
            (&[start, sequential, scan, end, start, progressive, scan, end], true, false),
            (&[start, sequential, scan, scan, end], true, true),
            (&[start, progressive, scan, end], true, true),
            (&[start, preview, sequential, scan], false, false),
            (&[start, preview], false, false),
        ] {
            assert_eq!(jpeg(&parts.concat()), Container { is_whole, is_buffered, frame_pixels: 0 }, "{parts:?}");
        }
    }
}
