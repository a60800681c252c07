use kibo::children::names::in_list;

#[test]
fn a_list_gives_the_same_names_however_it_was_copied() {
    for pasted in [
        "Mia K.\nÖmer\nAnna-Lena",
        "\u{FEFF}Mia  K.\r\n\r\n Ömer\u{A0}\r\nAnna-Lena\r\n",
        "1.\tMia K.\n2.\tÖmer\n10.\tAnna-Lena",
        "1) Mia K.\r(2) O\u{308}mer\r3 Anna-Lena",
        "a) Mia K.\nb) Ömer\nc) Anna-Lena",
        "\u{F0B7}\tMia K.\u{B}o\tÖmer\u{B}– Anna-Lena",
        "> - Mia K.,\n> - Ömer,\n> - Anna-Lena",
        "Die Kinder:\n\"Mia K.\"\n\"Ömer\"\n\"Anna-Lena\"",
        "Igelgruppe\nMia\tK.\nÖmer\t\nAnna-Lena\t",
        "Liste 2027\nNr.\tVorname\tNachname\tGruppe\n1\tMia\tK.\tIgel\n2\tÖmer\t\tIgel\n3\tAnna-Lena\t\tIgel",
        "Name;Geburtstag\nMia K.;01.02.2023\nÖmer;03.04.2022\nAnna-Lena;",
        "Mia K. (*1.2.23)\nÖmer, geb. 3.4.2022\nAnna-Lena\t2022-05-06",
        "Mia K., Ömer und Anna-Lena",
        "Mia K.\tÖmer\tAnna-Lena",
        "Hallo Frau Meier,\nhier die Kinder:\nMia K.\nÖmer\nAnna-Lena\n\nViele Grüße\nSabine",
        "Igelgruppe 2026/27\nMia K.\nÖmer\nAnna-Lena",
        "a.\tMia K.\nb.\tÖmer\nc. Anna-Lena",
        "Neu sind: Mia K., Ömer und Anna-Lena",
        "Geburtstag\tName\tVorname\n1.2.23\tK.\tMia\n3.4.22\t\tÖmer\n\t\tAnna-Lena",
        "Kita Sonne\t\t\nExportiert: 2027-01-04\n\n1\tMia K.\t2023-02-01\n2\tÖmer\t\n3\tAnna-Lena\t",
        "```text\n**Mia K.**\nÖmer\nAnna-Lena\n```",
        "Mia K.\t1 Feb 2023\nÖmer, 3. März 2022\nAnna-Lena 2022/05/06",
        "Mia K.: 1.2.2023\nÖmer\t7:30\nAnna-Lena",
        "Stand: 1.2.2027\nMia K.\nÖmer\nAnna-Lena\nGesamt 3 Kinder",
        "Mia K.\tIgelgruppe\nÖmer\tIgelgruppe\nAnna-Lena\tIgelgruppe",
        "Bemerkung\tName, Vorname\n\"Keine Nüsse\nkein Ei\"\tMia K.\n\tÖmer\n\tAnna-Lena",
        "Abholung,Name\n\"Oma, Opa\",Mia K.\nPapa,Ömer\nAbholung,Name\n,Anna-Lena",
        "| Nr. | Name |\n|---|---|\n| 1 | Mia K. |\n| 2 | Ömer |\n| 3 | Anna-Lena |",
    ] {
        assert_eq!(in_list(pasted, "Igelgruppe").unwrap(), ["Mia K.", "Ömer", "Anna-Lena"], "{pasted:?}");
    }
}

#[test]
fn a_surname_before_a_comma_stays_with_its_child() {
    assert_eq!(in_list("Kaya, Mia\nWolf, Ben", "Igel").unwrap(), ["Kaya, Mia", "Wolf, Ben"]);
}

#[test]
fn contact_details_and_rows_of_several_groups_are_refused() {
    assert!(in_list("Mia Müller, 0171 1234567\nBen Wolf, 0171 7654321", "Igel").is_err());
    assert!(in_list("Name\tGruppe\nMia\tIgel\nTom\tFüchse", "Igel").is_err());
}

#[test]
fn a_numbered_child_is_no_month() {
    assert_eq!(in_list("1. Jan 2023\n2. Juli 03.04.2022", "Igel").unwrap(), ["Jan 2023", "Juli"]);
}

#[test]
fn a_child_may_be_called_like_its_group() {
    assert_eq!(in_list("Luna\nMia\nLuna", "Luna").unwrap(), ["Mia", "Luna"]);
    assert_eq!(in_list("Luna", "Luna").unwrap(), ["Luna"]);
}

#[test]
fn columns_without_a_header_and_an_overlong_line_are_refused() {
    assert!(in_list("Mia\tBen\tLea\nTom\tIda\tJan", "Igel").is_err());
    assert!(in_list(&format!("Mia\n{}", "a".repeat(61)), "Igel").is_err());
}
