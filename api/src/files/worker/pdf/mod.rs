//! Writing a PDF anew, without its metadata. What its pages draw is copied byte for byte.

mod images;
mod metadata;

use std::panic;

use lopdf::xref::{XrefEntry, XrefRecovery, XrefType};
use lopdf::{DecompressError, Document, LoadOptions, Object, ObjectId};

use super::protocol::{Allowance, MetadataKept, Refusal};
use crate::files::inspect::{PDF_MARGIN, contains, has_leading_bytes};

pub struct Pdf {
    pub bytes: Vec<u8>,
    pub metadata_kept: Option<MetadataKept>,
}

/// Why a PDF is not written anew.
enum Obstacle {
    Keep(MetadataKept),
    OverAllowance,
}

const UNREADABLE: Obstacle = Obstacle::Keep(MetadataKept::Unreadable);

impl From<lopdf::Error> for Obstacle {
    fn from(error: lopdf::Error) -> Self {
        match error {
            lopdf::Error::Decompress(DecompressError::MemoryLimitExceeded { .. }) => Self::OverAllowance,
            _ => UNREADABLE,
        }
    }
}

pub fn convert(file: Vec<u8>, allowance: Allowance) -> Result<Pdf, Refusal> {
    // Scanners fill their last block, mostly with zeros.
    let is_filler = |byte: &&u8| matches!(byte, 0 | 0x1A | 0xFF) || byte.is_ascii_whitespace();
    let padding = file.iter().rev().take_while(is_filler).count();
    let pdf = &file[..file.len() - padding];
    if !contains(&pdf[pdf.len().saturating_sub(PDF_MARGIN)..], b"%%EOF") {
        return Err(Refusal::Damaged);
    }
    // Stated, since lopdf takes a stream for which memory runs out as a damaged one.
    let max_stream_bytes = allowance.memory_bytes as usize / 8;
    match panic::catch_unwind(|| rewrite(pdf, max_stream_bytes)).unwrap_or(Err(UNREADABLE)) {
        Ok(rewritten) => Ok(rewritten),
        Err(Obstacle::OverAllowance) => Err(Refusal::OverAllowance),
        Err(Obstacle::Keep(MetadataKept::Unreadable)) if has_leading_bytes(pdf) => Err(Refusal::NoPdf),
        // A viewer may well open what Kibo can't read.
        Err(Obstacle::Keep(reason)) => Ok(Pdf { bytes: file, metadata_kept: Some(reason) }),
    }
}

fn rewrite(pdf: &[u8], max_stream_bytes: usize) -> Result<Pdf, Obstacle> {
    let options = LoadOptions { max_decompressed_size: Some(max_stream_bytes), ..LoadOptions::default() };
    let mut document = Document::load_mem_with_options(pdf, options)?;
    if document.was_encrypted() || document.trailer.has(b"Encrypt") {
        return Err(Obstacle::Keep(MetadataKept::Encrypted));
    }
    let found = metadata::remove(&mut document)?;
    if found.signature {
        return Err(Obstacle::Keep(MetadataKept::Signed));
    }
    // What nothing refers to any more, which includes the leftovers of earlier revisions.
    document.prune_objects();
    if !is_complete(&mut document) {
        return Err(UNREADABLE);
    }
    images::remove_metadata(&mut document, max_stream_bytes)?;
    let has_embedded_files = found.embedded_files || images::has_inline_jpeg(&document, max_stream_bytes);

    // lopdf derives `/Size` from it, and strict readers check that.
    document.max_id = document.objects.keys().next_back().map_or(0, |&(number, _)| number);
    let mut bytes = Vec::with_capacity(pdf.len());
    let written = match document.reference_table.cross_reference_type {
        XrefType::CrossReferenceStream => document.save_modern(&mut bytes),
        XrefType::CrossReferenceTable => document.save_to(&mut bytes),
    };
    written.map_err(|_| UNREADABLE)?;
    Ok(Pdf { bytes, metadata_kept: has_embedded_files.then_some(MetadataKept::EmbeddedFiles) })
}

/// lopdf skips an object that it can't parse, and empties a stream whose length it can't find. A page would lack them.
fn is_complete(document: &mut Document) -> bool {
    let referenced = document.traverse_objects(|_| {});
    let was_read = |id: &ObjectId| match document.objects.get(id) {
        Some(Object::Stream(stream)) => {
            stream.dict.get(b"Length").and_then(Object::as_i64).ok() == Some(stream.content.len() as i64)
        }
        Some(_) => true,
        None if document.xref_recovery == Some(XrefRecovery::Reconstructed) => false,
        // A reference to nothing is valid. macOS lists such an object at offset 0.
        None => matches!(
            document.reference_table.get(id.0),
            None | Some(XrefEntry::Free | XrefEntry::UnusableFree | XrefEntry::Normal { offset: 0, .. })
        ),
    };
    referenced.iter().all(was_read) && document.page_iter().next().is_some()
}
