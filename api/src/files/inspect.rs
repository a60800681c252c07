//! Telling what a file is, by its bytes.

use std::io::{Read, Seek, SeekFrom};

use image::ImageFormat;

use crate::platform::error::{Error, Result};
use crate::platform::language::{Message, texts};

/// Readers look for a PDF's first and last mark within this distance of its ends.
const PDF_MARGIN: usize = 1024;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Picture(ImageFormat),
    Pdf,
}

/// What its sender says of a file.
pub struct Claim {
    pub name: Option<String>,
    pub content_type: Option<String>,
}

pub fn refusal(cause: Message) -> Error {
    Error::invalid("file", cause)
}

pub fn kind_of(file: &mut (impl Read + Seek), claim: &Claim, allows_pdf: bool) -> Result<Kind> {
    let start = margin(file, SeekFrom::Start(0))?;
    let kind = match image::guess_format(&start) {
        _ if start.is_empty() => return Err(refusal(texts::file_empty())),
        Ok(format @ (ImageFormat::Jpeg | ImageFormat::Png | ImageFormat::WebP)) => Kind::Picture(format),
        _ if !allows_pdf => return Err(refusal(texts::file_is_no_picture())),
        _ if start.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(&start).trim_ascii_start().starts_with(b"%PDF-") => {
            Kind::Pdf
        }
        _ => return Err(refusal(texts::file_is_no_picture_or_pdf())),
    };
    match kind {
        Kind::Picture(_) if claim.is_of("application/pdf", &["pdf"]) => Err(refusal(texts::file_is_no_pdf())),
        Kind::Pdf if claim.is_of("image/", &["jpg", "jpeg", "png", "webp"]) => Err(refusal(texts::file_is_a_pdf())),
        Kind::Pdf if !has_pdf_end(file)? => Err(refusal(texts::file_damaged())),
        kind => Ok(kind),
    }
}

impl Claim {
    fn is_of(&self, content_type: &str, extensions: &[&str]) -> bool {
        let extension = self.name.as_ref().and_then(|name| name.rsplit_once('.')).map(|(_, end)| end.to_lowercase());
        self.content_type.as_ref().is_some_and(|stated| stated.to_lowercase().starts_with(content_type))
            || extension.is_some_and(|extension| extensions.contains(&&*extension))
    }
}

fn has_pdf_end(file: &mut (impl Read + Seek)) -> Result<bool> {
    let length = file.seek(SeekFrom::End(0)).map_err(Error::unavailable)?;
    let end = margin(file, SeekFrom::Start(length.saturating_sub(PDF_MARGIN as u64)))?;
    Ok(end.windows(b"%%EOF".len()).any(|bytes| bytes == b"%%EOF"))
}

fn margin(file: &mut (impl Read + Seek), from: SeekFrom) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.seek(from).and_then(|_| file.take(PDF_MARGIN as u64).read_to_end(&mut bytes)).map_err(Error::unavailable)?;
    Ok(bytes)
}
