//! Whether a picture's file has its end. That takes no decoding, and Firefox's decoder wouldn't tell.

use js_sys::Uint8Array;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::Blob;

/// WebAssembly never gives memory back, so a file is read in pieces.
const PIECE_BYTES: u32 = 1 << 18;
const START_OF_SCAN: u8 = 0xDA;
/// Samsung's phones put their own data behind a panorama's pixels, and may leave the end marker out.
const END_OF_TRAILER: &[u8] = b"SEFT";

/// A phone may append anything to it, even a video. HEIC is left to the browser.
pub async fn is_whole(file: &Blob) -> Result<bool, JsValue> {
    match bytes(file, 0.0, 8).await?[..] {
        [0xFF, 0xD8, ..] => {
            // An end before the pixels is that of the camera's own preview.
            let mut at = 2.0;
            loop {
                at += match bytes(file, at, 1024).await?[..] {
                    [0xFF, START_OF_SCAN, ..] => break,
                    [0xFF, 0xFF | 0, ..] => 1.0,
                    [0xFF, _, high, low, ..] => 2.0 + f64::from(u16::from_be_bytes([high, low])),
                    [] | [0xFF, ..] => return Ok(false),
                    ref stray => stray.iter().take_while(|byte| **byte != 0xFF).count() as f64,
                };
            }
            Ok(has_mark(file, at, b"\xFF\xD9").await? || has_mark(file, file.size() - 4.0, END_OF_TRAILER).await?)
        }
        [0x89, b'P', ..] => has_mark(file, 0.0, b"IEND\xAE\x42\x60\x82").await,
        [b'R', b'I', b'F', b'F', a, b, c, d] => Ok(8.0 + f64::from(u32::from_le_bytes([a, b, c, d])) <= file.size()),
        _ => Ok(true),
    }
}

async fn has_mark(file: &Blob, mut from: f64, mark: &[u8]) -> Result<bool, JsValue> {
    while from < file.size() {
        let overlapping = bytes(file, from, PIECE_BYTES + mark.len() as u32).await?;
        if overlapping.windows(mark.len()).any(|bytes| bytes[0] == mark[0] && bytes == mark) {
            return Ok(true);
        }
        from += f64::from(PIECE_BYTES);
    }
    Ok(false)
}

async fn bytes(file: &Blob, from: f64, length: u32) -> Result<Vec<u8>, JsValue> {
    let piece = file.slice_with_f64_and_f64(from, from + f64::from(length))?;
    Ok(Uint8Array::new(&JsFuture::from(piece.array_buffer()).await?).to_vec())
}
