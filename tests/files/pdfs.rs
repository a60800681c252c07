//! What becomes of a PDF. All that must not reach parents is called "Secret".

use std::io::Write;

use lopdf::{Document, EncryptionState, EncryptionVersion, Permissions, Stream, dictionary};

use super::*;

const DRAWING: &str = "q 48 0 0 32 0 0 cm /Metadata Do Q";
const PHOTO: (u32, u16) = (5, 0);

fn stream(entries: &str, content: &[u8]) -> Vec<u8> {
    [format!("<<{entries} /Length {}>>\nstream\n", content.len()).as_bytes(), content, b"\nendstream"].concat()
}

fn image(filter: &str, content: &[u8]) -> Vec<u8> {
    let entries = "/Subtype/Image /Width 32 /Height 48 /ColorSpace/DeviceRGB /BitsPerComponent 8 /Metadata 7 0 R";
    stream(&format!("{entries} /Filter {filter}"), content)
}

/// With EXIF, IPTC, XMP and comments, one of them after the pixels, and a second picture after its end.
fn jpeg() -> Vec<u8> {
    let photo = fixture("metadata.jpg");
    let (start, rest) = photo[..photo.len() - 2].split_at(2);
    let added = b"\xFF\xED\0\x08Secret\xFF\xE1\0\x08Secret";
    [start, added, rest, b"\xFF\xFE\0\x08Secret\xFF\xD9", &photo].concat()
}

/// The objects of a page with a photo, a comment and a form's field, numbered from 1.
fn objects() -> Vec<Vec<u8>> {
    vec![
        b"<</Type/Catalog /Pages 2 0 R /Metadata 7 0 R /Lang (de) /Nothing 99 0 R>>".into(),
        b"<</Type/Pages /Kids [3 0 R] /Count 1>>".into(),
        b"<</Type/Page /Parent 2 0 R /MediaBox [0 0 48 32] /Contents 4 0 R /Resources <</XObject <</Metadata 5 0 R>>>>
            /PieceInfo <</Illustrator <</Private 8 0 R>>>> /LastModified (Secret) /Annots [
            <</Subtype/Text /Rect [0 0 9 9] /Contents (Bring boots) /T (Secret) /M (Secret) /CreationDate (Secret)>>
            <</Subtype/Widget /Rect [9 9 20 20] /FT/Tx /T (Allergies)>>]>>"
            .into(),
        stream("", DRAWING.as_bytes()),
        image("/DCTDecode", &jpeg()),
        b"<</Author (Secret) /Title (Secret.docx)>>".into(),
        stream("/Type/Metadata /Subtype/XML", b"<dc:creator>Secret</dc:creator>"),
        stream("", b"Secret original"),
    ]
}

/// Appends these objects as a revision, the way an incremental save does.
fn revised(mut pdf: Vec<u8>, objects: impl IntoIterator<Item = (usize, Vec<u8>)>) -> Vec<u8> {
    let text = String::from_utf8_lossy(&pdf);
    let earlier = text.rsplit_once("startxref\n").and_then(|(_, rest)| rest.lines().next());
    let previous = earlier.map(|offset| format!("/Prev {offset}")).unwrap_or_default();
    let mut table = "xref\n0 1\n0000000000 65535 f \n".to_owned();
    for (number, object) in objects {
        table += &format!("{number} 1\n{:010} 00000 n \n", pdf.len());
        pdf.extend([format!("{number} 0 obj\n").as_bytes(), &object, b"\nendobj\n"].concat());
    }
    let (trailer, offset) = (format!("/Size 10 /Root 1 0 R /Info 6 0 R /ID [(Secret)(Secret)] {previous}"), pdf.len());
    write!(pdf, "{table}trailer\n<<{trailer}>>\nstartxref\n{offset}\n%%EOF\n").unwrap();
    pdf
}

fn letter() -> Vec<u8> {
    revised(b"%PDF-1.7\n%Secret\n".into(), (1..).zip(objects()))
}

fn letter_with(number: usize, object: impl Into<Vec<u8>>) -> Vec<u8> {
    revised(letter(), [(number, object.into())])
}

fn with_catalog(entries: &str) -> Vec<u8> {
    letter_with(1, format!("<</Type/Catalog /Pages 2 0 R {entries}>>"))
}

fn deflated(bytes: Vec<u8>) -> Vec<u8> {
    let mut stream = Stream::new(dictionary! {}, bytes);
    stream.compress().unwrap();
    assert!(stream.is_compressed());
    stream.content
}

fn encrypted(password: &str) -> Vec<u8> {
    let mut document = Document::load_mem(&letter()).unwrap();
    let version = EncryptionVersion::V2 {
        document: &document,
        owner_password: "owner",
        user_password: password,
        key_length: 128,
        permissions: Permissions::PRINTABLE,
    };
    let (state, mut pdf) = (EncryptionState::try_from(version).unwrap(), Vec::new());
    document.encrypt(&state).unwrap();
    document.save_to(&mut pdf).unwrap();
    pdf
}

/// Returns what the upload's answer says of its metadata, and what parents get.
async fn served(app: &TestApp, team: &Team, file: &[u8]) -> (Value, Vec<u8>) {
    let answer = team.admin.upload_as_team(team.kita_id, file).await;
    let notice = team.notice_with(json!({ "attachmentIds": [answer.file_id()] })).await.data();
    let pdf = app.client().get(&format!("/files/{}/{}", team.board.link, answer.file_id())).await.bytes;
    assert_eq!(notice["attachments"][0]["bytes"], pdf.len());
    (answer.json.get("metadataKept").unwrap().clone(), pdf)
}

/// Its bytes, and its objects unpacked.
fn all_of(pdf: &[u8]) -> String {
    let objects = Document::load_mem(pdf).unwrap().objects;
    format!("{}{objects:?}", String::from_utf8_lossy(pdf))
}

fn content(document: &Document, id: (u32, u16)) -> &[u8] {
    &document.objects[&id].as_stream().unwrap().content
}

#[tokio::test]
async fn a_pdf_loses_its_metadata_and_that_of_its_photos_and_draws_the_same() {
    let (app, team) = with_photos().await;
    let mut packed = Vec::new();
    Document::load_mem(&letter()).unwrap().save_modern(&mut packed).unwrap();
    let draft = letter_with(4, stream("", b"BT (Secret draft) Tj ET"));
    let hex: String = jpeg().iter().map(|byte| format!("{byte:02X}")).collect();
    let wrapped = image("[/FlateDecode /ASCIIHexDecode 9 0 R]", &deflated(hex.into()));
    for (name, file) in [
        ("plain", letter()),
        ("with object streams", packed),
        ("with an earlier revision", revised(draft, [(4, stream("", DRAWING.as_bytes()))])),
        ("with a wrapped photo", revised(letter(), [(5, wrapped), (9, b"/DCTDecode".into())])),
        ("with leading bytes", [b"SCAN0042 \0\x01\x7F", &letter()[..]].concat()),
        ("with trailing zeros", [letter(), vec![0; 4096]].concat()),
        ("with a block that is filled up otherwise", [letter(), vec![0x1A; 2048], vec![0xFF; 2048]].concat()),
    ] {
        let (kept, pdf) = served(&app, &team, &file).await;
        let (all, document) = (all_of(&pdf), Document::load_mem(&pdf).unwrap());
        assert!(kept.is_null() && pdf.starts_with(b"%PDF-"), "{name}: {kept}");
        assert!(!all.contains("Secret") && !all.contains("Exif"), "{name}: {all}");
        assert!(["Bring boots", "Allergies", "(de)"].iter().all(|text| all.contains(text)), "{name}: {all}");
        assert_eq!(content(&document, (4, 0)), DRAWING.as_bytes(), "{name}");
        let [before, after] = [&jpeg(), content(&document, PHOTO)].map(|jpeg| image::load_from_memory(jpeg).unwrap());
        assert!(before.as_bytes() == after.as_bytes(), "{name}");
    }
}

#[tokio::test]
async fn a_jpeg_2000_photo_loses_its_metadata_too() {
    let (app, team) = with_photos().await;
    let [start, pixels]: [&[u8]; 2] = [b"\0\0\0\x0CjP  \r\n\x87\n", b"\0\0\0\0jp2cpixels"];
    let photo = [start, b"\0\0\0\x0EuuidSecret\0\0\0\x0Exml Secret", pixels].concat();
    let (_, pdf) = served(&app, &team, &letter_with(5, image("/JPXDecode", &photo))).await;
    assert_eq!(content(&Document::load_mem(&pdf).unwrap(), PHOTO), [start, pixels].concat());
}

#[tokio::test]
async fn a_pdf_that_cannot_be_rewritten_is_kept_as_it_came_and_its_sender_is_told() {
    let (app, team) = with_photos().await;
    let signature = "/AcroForm <</Fields [<</FT/Sig /V <</Type/Sig /ByteRange [0 1 2 3] /Contents <00>>>>>]>>";
    for (name, file, reason) in [
        ("with a password", encrypted("open sesame"), "ENCRYPTED"),
        ("only for printing", encrypted(""), "ENCRYPTED"),
        ("signed", with_catalog(signature), "SIGNED"),
        ("without pages", pdf(100), "UNREADABLE"),
        ("with a broken object", letter_with(4, "<</Length ) >>"), "UNREADABLE"),
        ("with a stream of no length", letter_with(4, "<<>>\nstream\n0 0 m\nendstream"), "UNREADABLE"),
    ] {
        let (kept, pdf) = served(&app, &team, &file).await;
        assert_eq!((kept.as_str(), pdf == file), (Some(reason), true), "{name}");
    }
}

#[tokio::test]
async fn a_pdf_with_files_inside_loses_its_own_metadata_and_its_sender_is_told_of_theirs() {
    let (app, team) = with_photos().await;
    let attached = with_catalog("/Names <</EmbeddedFiles <</Names [(a.txt) <</F (a.txt) /EF <</F 4 0 R>>>>]>>>>");
    let inline = letter_with(4, stream("", &[b"BI /W 48 /H 32 /F /DCT ID ", &photo()[..], b" EI"].concat()));
    for file in [attached, inline] {
        let (kept, pdf) = served(&app, &team, &file).await;
        assert_eq!(kept, "EMBEDDED_FILES");
        assert_lacks(&all_of(&pdf), "Secret");
    }
}

#[tokio::test]
async fn a_pdf_that_unpacks_to_too_much_and_what_only_holds_or_mentions_a_pdf_are_refused() {
    let (app, team) = with_photos().await;
    // Run-length pairs, which are unpacked to 64 times their size.
    let bomb = deflated([129, b' '].repeat(500_000));
    let bomb = stream("/Type/ObjStm /N 1 /First 4 /Filter [/FlateDecode /RunLengthDecode]", &bomb);
    for (file, said) in [
        (letter_with(9, bomb), "too much memory or time"),
        ([b"\n<!doctype html>", &letter()[..]].concat(), "Only PDFs"),
        (b"A PDF begins with %PDF-1.7 and ends with %%EOF".into(), "Only PDFs"),
        ([&letter()[..900], &[0; 4096]].concat(), "incomplete"),
    ] {
        let answer = team.admin.language("en").upload_as_team(team.kita_id, &file).await;
        assert!(cause(&answer).contains(said), "not \"{said}\": {}", answer.body);
    }
    assert_eq!(stored(&app).await, [0, 0]);
}
