use kibo::backup::format::{Reader, Writer};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::support::*;

type Rows = Vec<(String, String)>;

fn rows() -> impl Strategy<Value = Rows> {
    vec(("kita|note|end_", "(?s).{0,12}".prop_map(|text| json!({ "text": text }).to_string())), 0..8)
}

fn write(rows: &Rows) -> Vec<u8> {
    let mut file = Vec::new();
    let mut writer = Writer::new(&mut file).unwrap();
    for (table, row) in rows {
        writer.row(table, row).unwrap();
    }
    writer.finish().unwrap();
    file
}

fn read(file: &[u8], batch: usize) -> anyhow::Result<Rows> {
    let (mut reader, mut all) = (Reader::new(file)?, Rows::new());
    while let Some((table, rows)) = reader.next_rows(|_| batch)? {
        assert!((1..=batch).contains(&rows.len()));
        all.extend(rows.into_iter().map(|row| (table.clone(), row)));
    }
    Ok(all)
}

#[test]
fn a_backup_reads_back_as_it_was_written() {
    for_all(300, (rows(), 1..4_usize), |(rows, batch)| assert_eq!(read(&write(&rows), batch).unwrap(), rows));
}

#[test]
fn no_cut_and_no_changed_added_or_lost_byte_goes_unnoticed() {
    for_all(1000, (rows(), any::<Index>(), 1..=u8::MAX), |(rows, place, byte)| {
        let file = write(&rows);
        let (before, rest) = file.split_at(place.index(file.len()));
        let (changed, added) = ([rest[0] ^ byte], [byte, rest[0]]);
        assert!(read(before, 3).is_err());
        for middle in [&changed[..], &added, &[]] {
            assert!(read(&[before, middle, &rest[1..]].concat(), 3).is_err());
        }
    });
}
