//! What becomes of a picture.

use std::io::Cursor;

use image::{DynamicImage, ImageFormat, Rgb, RgbImage};

use super::*;

const COLOURS: [[u8; 3]; 4] = [[255, 0, 0], [0, 255, 0], [0, 0, 255], [255; 3]];
const GREYS: [[u8; 3]; 4] = [[76; 3], [150; 3], [29; 3], [255; 3]];

/// Returns what the post says of it, and the bytes of the picture and of its preview.
async fn served(team: &Team, file: &[u8]) -> (Value, [Vec<u8>; 2]) {
    let attachment = team.hang(&[file]).await["attachments"][0].clone();
    let get = async |field: &str| team.admin.get(&text(&attachment[field])).await.bytes;
    let both = [get("url").await, get("previewUrl").await];
    assert_eq!((&attachment["contentType"], &attachment["bytes"]), (&json!("image/jpeg"), &json!(both[0].len())));
    (attachment, both)
}

fn decoded(jpeg: &[u8]) -> RgbImage {
    image::load_from_memory_with_format(jpeg, ImageFormat::Jpeg).unwrap().into_rgb8()
}

#[track_caller]
fn assert_shows(jpeg: &[u8], quarters: [[u8; 3]; 4], name: &str) {
    let image = decoded(jpeg);
    assert_eq!(image.dimensions(), (48, 32), "{name}");
    let seen = [(12, 8), (36, 8), (12, 24), (36, 24)].map(|(x, y)| image.get_pixel(x, y).0);
    let mut values = seen.as_flattened().iter().zip(quarters.as_flattened());
    assert!(values.all(|(seen, wanted)| seen.abs_diff(*wanted) < 20), "{name}: {seen:?}");
}

fn png(image: RgbImage) -> Vec<u8> {
    let mut png = Cursor::new(Vec::new());
    DynamicImage::from(image).write_to(&mut png, ImageFormat::Png).unwrap();
    png.into_inner()
}

fn position(bytes: &[u8], wanted: &[u8]) -> Option<usize> {
    bytes.windows(wanted.len()).position(|window| window == wanted)
}

/// With bytes overwritten, at a distance from the first `mark`.
fn patched(name: &str, mark: &[u8], distance: usize, patch: &[u8]) -> Vec<u8> {
    let mut bytes = fixture(name);
    let start = position(&bytes, mark).unwrap() + distance;
    bytes[start..start + patch.len()].copy_from_slice(patch);
    bytes
}

#[tokio::test]
async fn every_orientation_and_every_kind_of_picture_comes_out_upright_and_in_its_colours() {
    let (_app, team) = with_photos().await;
    let kinds = "progressive.jpg grey.jpg cmyk.jpg transparent.png palette.png 16-bits.png \
        lossy.webp lossless.webp transparent.webp animated.webp";
    let orientations = (1..=8).map(|number| format!("orientation-{number}.jpg"));
    for name in orientations.chain(kinds.split(' ').map(String::from)) {
        let (attachment, both) = served(&team, &fixture(&name)).await;
        assert_eq!([&attachment["width"], &attachment["height"]], [48, 32], "{name}");
        for jpeg in both {
            assert_shows(&jpeg, if name == "grey.jpg" { GREYS } else { COLOURS }, &name);
        }
    }
}

/// Each lies on its side, and has a GPS position, a colour profile and texts.
#[tokio::test]
async fn no_metadata_survives() {
    let (app, team) = with_photos().await;
    for name in ["metadata.jpg", "metadata.png", "metadata.webp"] {
        assert!(position(&fixture(name), b"Secret place").is_some());
        for jpeg in served(&team, &fixture(name)).await.1 {
            assert_shows(&jpeg, COLOURS, name);
            let (mut markers, mut rest) = (Vec::new(), &jpeg[2..]);
            while rest[1] != 0xDA {
                markers.push(rest[1]);
                rest = &rest[2 + usize::from(u16::from_be_bytes([rest[2], rest[3]]))..];
            }
            markers.dedup();
            assert_eq!(markers, [0xE0, 0xC0, 0xDB, 0xC4], "{name}: only JFIF, the frame and its tables");
            assert_eq!(position(rest, b"\xFF\xD9"), Some(rest.len() - 2), "{name}: nothing after the end");
        }
    }
    let parent = app.client().header("form-token", &app.client().ripe_token(&team.board).await);
    let path = format!("/upload/{}/{}?name=Secret%20name.jpg", team.board.link, team.board.id);
    parent.post(&path, "image/jpeg", fixture("metadata.jpg")).await.file_id();
    assert_lacks(&format!("{}{}", app.dump("file").await, app.dump("file_chunk").await), "Secret");
}

#[tokio::test]
async fn a_webp_whose_exif_has_the_heading_of_a_jpeg_is_upright_too() {
    let (_app, team) = with_photos().await;
    let mut webp = fixture("metadata.webp");
    let exif = position(&webp, b"EXIF").unwrap();
    webp.splice(exif + 8..exif + 8, *b"Exif\0\0");
    for at in [4, exif + 4] {
        let length = u32::from_le_bytes(webp[at..at + 4].try_into().unwrap()) + 6;
        webp[at..at + 4].copy_from_slice(&length.to_le_bytes());
    }
    assert_shows(&served(&team, &webp).await.1[0], COLOURS, "with a heading");
}

#[tokio::test]
async fn a_picture_shrinks_to_1600_pixels_unless_it_is_long_and_even_noise_has_a_preview_of_40_kb() {
    let (_app, team) = with_photos().await;
    let noise = RgbImage::from_fn(720, 180, |_, _| Rgb(rand::random()));
    for (file, size) in [
        (fixture("25-megapixels.png"), (8000, 500)),
        (png(RgbImage::new(1080, 2400)), (720, 1600)),
        (png(RgbImage::new(800, 3000)), (720, 2700)),
        (png(RgbImage::new(300, 3000)), (300, 3000)),
        (png(RgbImage::new(1, 20_000)), (1, 8000)),
        (png(RgbImage::new(1, 1)), (1, 1)),
        (png(noise), (720, 180)),
    ] {
        let (attachment, [picture, preview]) = served(&team, &file).await;
        assert_eq!([&attachment["width"], &attachment["height"]], [size.0, size.1]);
        assert_eq!(decoded(&picture).dimensions(), size);
        assert!(preview.len() <= 40_000 && decoded(&preview).width() <= 720, "{size:?}");
    }
}

/// None of them has the pixels, so decoding would call it damaged.
#[tokio::test]
async fn a_small_file_that_declares_huge_dimensions_is_refused_before_decoding() {
    let (app, team) = with_photos().await;
    let vp8 = b"\x9D\x01\x2A";
    for (name, file) in [
        ("PNG, one row too many", fixture("declares-25-megapixels-and-a-row.png")),
        ("PNG, one side", fixture("declares-a-long-side.png")),
        ("PNG, the most", fixture("declares-the-most.png")),
        ("JPEG", patched("orientation-1.jpg", b"\xFF\xC0", 5, &[0xFF; 4])),
        ("progressive JPEG", patched("progressive.jpg", b"\xFF\xC2", 5, &[0x20; 4])),
        ("lossy WebP", patched("lossy.webp", vp8, 3, &[0x3F; 4])),
        ("lossless WebP", patched("lossless.webp", b"VP8L", 9, &[0xFF, 0xFF, 0xFF, 0x0F])),
        ("WebP, its canvas", patched("metadata.webp", b"VP8X", 12, &[0, 0x30, 0, 0, 0x30, 0])),
        ("WebP, its frame on a small canvas", patched("metadata.webp", vp8, 3, &[0x3F; 4])),
        ("WebP, a frame of its animation", patched("animated.webp", vp8, 3, &[0x3F; 4])),
    ] {
        let answer = app.client().language("en").upload(&team.board, &file).await;
        assert!(cause(&answer).contains("25 megapixels"), "{name}: {}", answer.body);
    }
    assert_eq!(stored(&app).await, [0, 0]);
}

#[tokio::test]
async fn a_picture_that_breaks_off_anywhere_is_refused() {
    let (app, team) = with_photos().await;
    let parent = app.client().language("en");
    for name in
        ["orientation-1.jpg", "progressive.jpg", "transparent.png", "lossy.webp", "lossless.webp", "metadata.webp"]
    {
        let whole = fixture(name);
        // A PNG's last 16 bytes are only checksums and its end mark, and a JPEG's last two its end mark.
        let last = whole.len() - if name.ends_with("png") { 24 } else { 4 };
        for length in [16, whole.len() / 2, whole.len() * 3 / 4, last] {
            let answer = parent.upload(&team.board, &whole[..length]).await;
            assert!(cause(&answer).contains("incomplete or damaged"), "{length} bytes of {name}: {}", answer.body);
        }
    }
    assert_eq!(stored(&app).await, [0, 0]);
}

#[tokio::test]
async fn a_jpeg_without_its_end_marker_is_taken_only_with_all_its_pixels() {
    let (app, team) = with_photos().await;
    let whole = photo();
    let (pixels, end) = (position(&whole, b"\xFF\xDA").unwrap(), whole.len() - 2);
    for trailer in [&b""[..], b"\0\0\x01\x02\x12\0\0\0Panorama_Shot_Info\0\0SEFT"] {
        assert_shows(&served(&team, &[&whole[..end], trailer].concat()).await.1[0], COLOURS, "without its end");
    }
    let filled_up = [&whole[..pixels.midpoint(end)], &[0; 100_000]].concat();
    let answer = app.client().language("en").upload(&team.board, &filled_up).await;
    assert!(cause(&answer).contains("incomplete or damaged"), "half, and then zeros: {}", answer.body);
    for length in (pixels..end - 1).step_by(11) {
        let answer = app.client().language("en").upload(&team.board, &whole[..length]).await;
        assert!(cause(&answer).contains("incomplete or damaged"), "{length} bytes: {}", answer.body);
    }
}
