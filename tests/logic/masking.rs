use kibo::translation::masking::Masked;

#[test]
fn a_text_survives_the_way_there_and_back() {
    let text = "Kinder <3 &amp; Eltern:\nhttps://zoo.example/?a=1&b=2, (030) 234 567";
    let masked = Masked::new(text);
    let placeholders = r#"<span translate="no">0</span>, <span translate="no">1</span>"#;
    assert_eq!(masked.html(), format!("Kinder &lt;3 &amp;amp; Eltern:<br>{placeholders}"));
    assert_eq!(masked.restored(&masked.html(), true), text);
}

#[test]
fn a_careless_service_loses_doubles_and_lengthens_no_address() {
    let masked = Masked::new("www.zoo.example oder büro@kita.example");
    let answer = r#"Bak<span translate="no">0</span>'da<span translate="no">0</span><span translate="no">7</span>"#;
    assert_eq!(masked.restored(answer, false), "Bak www.zoo.example 'da büro@kita.example");
}
