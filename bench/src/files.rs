//! The memory that photos take while they are decoded, and a gigabyte of files on its way out.

use std::cell::Cell;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use futures_util::future::try_join_all;
use image::codecs::jpeg::JpegEncoder;
use image::{Rgb, RgbImage};
use kibo::platform::clock::DAY;

use crate::seed::{self, Board};
use crate::server::Instance;
use crate::timing::paced;

const OWNER: &str = "owner@example.org";
const UPLOADS: usize = 20;
const PHOTO: (u32, u32) = (4000, 3000);
const PDF_BYTES: usize = 10 << 20;
const NOTICES: usize = 21;
const PDFS_PER_NOTICE: usize = 5;

pub async fn run() -> Result<()> {
    uploads().await?;
    backup_and_export().await
}

/// Returns the session's cookie too. The server that has signed it in is gone, and with it the memory of that hash.
async fn kita() -> Result<(Instance, Board, String)> {
    let instance = Instance::new().await?;
    let app = instance.app().await?;
    let mut boards = seed::kitas(&app, 1, Some(seed::account(&app, OWNER).await?)).await?;
    seed::notes(&app, &boards, 100, app.now() + DAY).await?;
    let (_server, client) = instance.serve().await?;
    let cookie = client.sign_in(OWNER, seed::PASSWORD).await?;
    Ok((instance, boards.remove(0), cookie))
}

async fn uploads() -> Result<()> {
    let ((instance, board, cookie), photo) = (kita().await?, photo()?);
    let (server, client) = instance.serve().await?;
    let uploading = Cell::new(true);
    let uploads = async {
        try_join_all((0..UPLOADS).map(|_| client.upload(&board, &cookie, &photo))).await.map(|_| uploading.set(false))
    };
    let pages = paced(Duration::from_millis(20), || uploading.get(), async || client.uncached_page(&board).await);
    let ((), pages) = tokio::try_join!(uploads, pages)?;
    let (megabytes, peak) = (photo.len() as f64 / 1e6, server.peak_mib()?);
    println!(
        "{UPLOADS} photos of 12 megapixels and {megabytes:.1} MB at once: {:.1?}, peak memory {peak} MiB; a page: {pages}",
        pages.elapsed
    );
    Ok(())
}

async fn backup_and_export() -> Result<()> {
    let ((instance, board, cookie), pdf) = (kita().await?, pdf());
    let (server, client) = instance.serve().await?;
    for _ in 0..NOTICES {
        let ids = try_join_all((0..PDFS_PER_NOTICE).map(|_| client.upload(&board, &cookie, &pdf))).await?;
        client.post_files(&board, &cookie, ids).await?;
    }
    let bytes = NOTICES * PDFS_PER_NOTICE * PDF_BYTES;
    let report = |job: &str, start: Instant, peak: u64| {
        println!("{job} with {} MiB of files: {:.1?}, peak memory {peak} MiB", bytes >> 20, start.elapsed());
    };

    // A new one, whose peak is the export's alone.
    drop(server);
    let (server, client) = instance.serve().await?;
    let (start, mut exported) = (Instant::now(), 0);
    let mut export = client.get(&format!("/export/{}.zip", board.kita_id), &cookie).await?;
    while let Some(piece) = export.chunk().await? {
        exported += piece.len();
    }
    ensure!(exported >= bytes, "the export has only {exported} bytes");
    report("ZIP export", start, server.peak_mib()?);

    report("backup", Instant::now(), instance.spawn(&["backup", "backup"])?.finish().await?);
    let (empty, file) = (Instance::new().await?, instance.directory.path().join("backup"));
    report("restore", Instant::now(), empty.spawn(&["restore", &file.to_string_lossy()])?.finish().await?);
    Ok(())
}

/// Gradients with a sensor's grain, which makes it as large as a camera's.
fn photo() -> Result<Vec<u8>> {
    let pixel = |x: u32, y: u32| {
        let grain = rand::random_range(0..32);
        Rgb([x / 20, y / 15, (x + y) / 35].map(|value| value as u8 + grain))
    };
    let mut jpeg = Vec::new();
    JpegEncoder::new_with_quality(&mut jpeg, 90).encode_image(&RgbImage::from_fn(PHOTO.0, PHOTO.1, pixel))?;
    Ok(jpeg)
}

/// Like a scan, it can't be compressed.
fn pdf() -> Vec<u8> {
    let (start, end) = (*b"%PDF-1.7\n", *b"\n%%EOF\n");
    start.into_iter().chain(rand::random_iter::<u8>().take(PDF_BYTES - start.len() - end.len())).chain(end).collect()
}
