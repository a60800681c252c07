use image::ImageFormat;
use kibo::files::worker::container::{Container, Layout};

#[test]
fn a_jpeg_ends_after_its_pixels_and_its_scans_tell_its_layout() {
    let [start, end, scan]: [&[u8]; 3] = [b"\xFF\xD8", b"\xFF\xD9", b"\xFF\xDA\0\x02pixels\xFF\0"];
    let [sequential, progressive]: [&[u8]; 2] = [b"\xFF\xC0\0\x02", b"\xFF\xC2\0\x02"];
    let preview: &[u8] = b"\xFF\xE1\0\x08\xFF\xD8\xFF\xDA\xFF\xD9";
    for (parts, has_end, layout) in [
        (&[start, preview, sequential, scan, end][..], true, Layout::Sequential),
        (&[start, sequential, scan, end, start, progressive, scan, end], true, Layout::Sequential),
        (&[start, sequential, scan, scan, end], true, Layout::ScanPerColour),
        (&[start, progressive, scan, end], true, Layout::Buffered),
        (&[start, preview, sequential, scan], false, Layout::Sequential),
        (&[start, preview], false, Layout::Sequential),
    ] {
        assert_eq!(
            Container::of(&mut parts.concat(), ImageFormat::Jpeg),
            Container { has_end, layout, frame_pixels: 0 },
            "{parts:?}"
        );
    }
}
