use kibo::console::import::table::Table;

#[test]
fn rows_are_numbered_as_in_the_spreadsheet() {
    let file = "Unsere Kitas\r\n\r\nKita;E-Mail\r\n\"Zwei\r\nZeilen\";a@kita.example\r\n\r\n;\r\nB;b@kita.example\r\n";
    let numbers: Vec<_> = Table::read(file.as_bytes()).unwrap().rows.iter().map(|row| row.number).collect();
    assert_eq!(numbers, [4, 7]);
}
