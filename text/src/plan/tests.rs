use super::*;

const TODAY: NaiveDate = NaiveDate::from_ymd_opt(2027, 3, 1).expect("it is a date");

/// A line for each that is no heading. `~` marks a year that the line doesn't name.
fn understood(text: &str) -> Vec<String> {
    let closure = |Closure { first_day, last_day, reason, lacks_year }: &Closure| {
        let last_day = if first_day == last_day { String::new() } else { format!("..{last_day}") };
        format!("{}{first_day}{last_day} {reason}", if *lacks_year { "~" } else { "" }).trim().to_owned()
    };
    let line = |line: Line| match line.closures {
        Ok(closures) => Vec::from_iter(closures.iter().map(closure)).join(" + "),
        Err(doubt) => format!("{doubt:?}"),
    };
    read(text, TODAY).into_iter().map(line).filter(|line| !line.is_empty()).collect()
}

fn assert_each(cases: &[(&str, &str)]) {
    let wrong: Vec<_> = cases
        .iter()
        .map(|(text, expected)| (text, understood(text).join(" | "), expected))
        .filter(|(_, found, expected)| found != *expected)
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_day_is_read_however_it_is_written() {
    let forms = "7.5.2027 | 07.05.27 | 7. 5. 2027 | 7. Mai 2027 | 7 Mai 2027 | 07. Mai 27 | 07-Mai-27 | 2027-05-07 \
        | 2027/05/07 | 2027-05-07 00:00:00 | 2027-05-07T00:00:00.000Z | 07.05.2027 00:00 | Fr, 7.5.2027 | Fr. 07.05.2027 \
        | Freitag, den 7. Mai 2027 | 7.5.2027 (Fr) | am 7.5.2027 | Friday, 7th May 2027 \
        | 7.\u{A0}Mai\u{A0}2027 | \u{FEFF}7.5.\u{200B}2027";
    let mut lines = Vec::new();
    for day in forms.split(" | ") {
        for line in [
            "{} Brückentag",
            "Brückentag: {}",
            "• {} – Brückentag",
            "{}\tBrückentag\t1",
            "1.\tBrückentag\t{}",
            "1. {} (Brückentag)",
            "\"{}\";\"Brückentag\"",
            "Mai\t{}\t\tBrückentag",
        ] {
            lines.push(line.replace("{}", day));
        }
    }
    assert_each(&Vec::from_iter(lines.iter().map(|line| (&**line, "2027-05-07 Brückentag"))));
}

#[test]
fn spans_and_lists() {
    assert_each(&[
        ("23.12.2027 – 31.12.2027 Weihnachten", "2027-12-23..2027-12-31 Weihnachten"),
        ("7.5. Brückentag", "~2027-05-07 Brückentag"),
        ("26. Juli bis 13. August", "~2027-07-26..2027-08-13"),
        ("Sommer vom Mo, 26.7. bis einschl. Fr, 13.8.27", "2027-07-26..2027-08-13 Sommer"),
        ("ab 26.7. bis zum 13.8.", "~2027-07-26..2027-08-13"),
        ("26.07.27-13.08.27", "2027-07-26..2027-08-13"),
        ("26.7-13.8", "~2027-07-26..2027-08-13"),
        ("23.12.–3.1.2028", "2027-12-23..2028-01-03"),
        ("23.12.2027-3.1.", "2027-12-23..2028-01-03"),
        ("23.12.-3.1.", "~2027-12-23..2028-01-03"),
        ("22.2.-5.3. läuft schon", "~2027-02-22..2027-03-05 läuft schon"),
        ("May 7th – May 10, 2027", "2027-05-07..2027-05-10"),
        ("27.–31.12.2027", "2027-12-27..2027-12-31"),
        ("27-31.12.", "~2027-12-27..2027-12-31"),
        ("27. bis 31. Dez. Team-Tage (intern)", "~2027-12-27..2027-12-31 Team-Tage (intern)"),
        ("23/12/2027 - 12/31/2027", "2027-12-23..2027-12-31"),
        ("6./7.5.2027 Team", "2027-05-06 Team + 2027-05-07 Team"),
        ("3., 5. und 7. Mai", "~2027-05-03 + ~2027-05-05 + ~2027-05-07"),
        ("7.5., 28.5.2027", "2027-05-07 + 2027-05-28"),
        ("7.5. und 26.-28.5.", "~2027-05-07 + ~2027-05-26..2027-05-28"),
        ("2. Teamtag 7.5.", "~2027-05-07 2. Teamtag"),
        ("Liebe Eltern,\n7.5. Cre\u{300}che 🌲\nOstern", "~2027-05-07 Cre\u{300}che 🌲 | NoDate"),
        ("Ostern 2028: 18.4.", "2028-04-18 Ostern 2028"),
        ("2.8.-3.9. 25 Tage", "~2027-08-02..2027-09-03 25 Tage"),
        ("9.4. 28 Jahre Kita", "~2027-04-09 28 Jahre Kita"),
        ("Zwischen den Jahren 27.-30.12.", "~2027-12-27..2027-12-30 Zwischen den Jahren"),
        ("Tag nach Himmelfahrt 7.5., keine Betreuung", "~2027-05-07 Tag nach Himmelfahrt, keine Betreuung"),
        ("Geöffnet von Montag bis Freitag\n9.4., 7.5.", "~2027-04-09 + ~2027-05-07"),
        ("Schließtage von 2027 bis 2028\n9.4., 7.5.", "~2028-04-09 + ~2028-05-07"),
    ]);
}

#[test]
fn a_reason_keeps_its_quotes_its_emoji_and_all_lines_of_its_cell() {
    assert_each(&[
        ("7.5. Kurs \"Erste Hilfe\"", "~2027-05-07 Kurs \"Erste Hilfe\""),
        ("7.5. \"Erste Hilfe\" im Team", "~2027-05-07 \"Erste Hilfe\" im Team"),
        ("7.5.;\"Kurs \"\"Erste Hilfe\"\"\"", "~2027-05-07 Kurs \"Erste Hilfe\""),
        ("7.5. Malen 👩\u{200D}🎨", "~2027-05-07 Malen 👩\u{200D}🎨"),
        ("\"Teamtag\r\nganzes Haus\"\t7.5.\n28.5.", "~2027-05-07 Teamtag, ganzes Haus | ~2027-05-28"),
        ("7.5.\t\"Teamtag\nim Wald\nab Mittag\"", "Reservation(\"ab\")"),
        ("7.5.\t\"Teamtag\n28.5.\t\"Putztag", "~2027-05-07 Teamtag | ~2027-05-28 Putztag"),
    ]);
}

#[test]
fn columns() {
    assert_each(&[
        (
            "26.7.2027\t13.8.2027\tSommer\r\n7.5.2027\t\tBrückentag\r\n\t\t",
            "2027-07-26..2027-08-13 Sommer | 2027-05-07 Brückentag",
        ),
        ("Sommer;26.7.2027;13.8.2027", "2027-07-26..2027-08-13 Sommer"),
        ("Mo\t26.7.2027\tbis\tFr\t13.8.2027\t15", "2027-07-26..2027-08-13"),
        ("von,bis,Anlass\n2027-07-26,2027-08-13,Sommer", "2027-07-26..2027-08-13 Sommer"),
        ("von\tbis\tAnlass\n9.4., 7.5.\t\tTeam", "~2027-04-09 Team + ~2027-05-07 Team"),
        ("von\tbis\tAnlass\n9.4. 7.5.\t\tTeam", "SeveralDates"),
        (
            "Anlass\tvon\tbis\nSommer\tEnde KW 29\t13.8.\nHerbst\t\t8.10.\nTeam\t5.11.",
            "OpenEnd | OpenEnd | ~2027-11-05 Team",
        ),
        ("Anlass\tvon – bis\nTeam\t5.11.", "~2027-11-05 Team"),
        ("Beginn Ende\n26.7.2027 13.8.2027", "2027-07-26..2027-08-13"),
    ]);
}

#[test]
fn a_missing_year_is_the_headings_or_else_the_next() {
    assert_each(&[
        ("23.12.\n7.1.", "~2027-12-23 | ~2028-01-07"),
        ("7.1.\n7.5.", "WhichYear | ~2027-05-07"),
        ("Schließtage 2027\n7.1.\n7.5.\n2028\n7.5.", "Past | ~2027-05-07 | ~2028-05-07"),
        (
            "Kita-Jahr 2027/28\n16.8.\n23.12.-3.1.\n26.5.\n7.8.",
            "~2027-08-16 | ~2027-12-23..2028-01-03 | ~2028-05-26 | ~2028-08-07",
        ),
        ("Schließtage 2028\n24.12.-4.1.\n23.12.-3.1.", "WhichYear | ~2028-12-23..2029-01-03"),
        ("Schließtage 2027\n24.12.-4.1.", "~2027-12-24..2028-01-04"),
        ("7.5.\nSommerferien 2028\n28.5.", "~2027-05-07 | NoDate | ~2027-05-28"),
    ]);
}

#[test]
fn an_unclear_line_says_why() {
    assert_each(&[
        ("Sommerferien KW 30-32", "NoDate"),
        ("Ende Juli bis Mitte August", "NoDate"),
        ("46514\tBrückentag", "NoDate"),
        ("31.6.2027", "NoSuchDay"),
        ("29.2.2027", "NoSuchDay"),
        ("7.5.207", "NoSuchDay"),
        ("7.5.20277-8.5.", "NoSuchDay"),
        ("5/7/2027", "DayOrMonthFirst"),
        ("1. May 7, 2027", "DayOrMonthFirst"),
        ("Do, 7.5.2027", "WrongWeekday(2027-05-07)"),
        ("7.5.2027 28.5.2027", "SeveralDates"),
        ("7.5.2027,28.5.2027", "SeveralDates"),
        ("7.5.\t14.5.\t28.5.", "SeveralDates"),
        ("Teamtag 2 – 7.5.", "SeveralDates"),
        ("27. 31.12.", "SeveralDates"),
        ("23.12.-31.12., wieder da am 3.1.", "SeveralDates"),
        ("zwischen dem 24.12. und dem 4.1.", "SeveralDates"),
        ("bis 13.8.", "OpenEnd"),
        ("nach dem 24.12.", "OpenEnd"),
        ("Woche vom 2.8.", "OpenEnd"),
        ("2.8. Beginn der Ferien", "OpenEnd"),
        ("Sommer\t2.8.2027\t\t15 Tage", "OpenEnd"),
        ("26.7. –", "OpenEnd"),
        ("26.7. – Mitte August", "OpenEnd"),
        ("7.5.-10.", "OpenEnd"),
        ("7.5. ab 12.30 Uhr", "HasTime"),
        ("7.5. zu um 14:00", "HasTime"),
        ("7.5. wir schließen um 12", "HasTime"),
        ("7.5. Schluss 12h", "HasTime"),
        ("7.5. Teamnachmittag", "Reservation(\"Teamnachmittag\")"),
        ("7.5. Igelgruppe geschlossen", "Reservation(\"Igelgruppe\")"),
        ("7.5. Krippe geschlossen", "Reservation(\"Krippe\")"),
        ("7.5. Teamtag 8-12", "HasTime"),
        ("Teamtag 8 – 12: 7.5.", "HasTime"),
        ("7.5. keine Schließung", "Reservation(\"keine Schließung\")"),
        ("7.5. keine Kita-Schließung", "Reservation(\"keine Kita-Schließung\")"),
        ("7.5. normaler Betrieb", "Reservation(\"normaler\")"),
        ("Erster Kita-Tag: 16.8.", "Reservation(\"Kita-Tag\")"),
        ("Erster Schließtag: 26.7.", "OpenEnd"),
        ("7.5.\tTeamtag\t0,5", "Reservation(\"0,5\")"),
        ("7.5. Teamtag (nur Krippe)", "Reservation(\"nur\")"),
        ("7.5. Teamtag entfällt", "Reservation(\"entfällt\")"),
        ("Am 23.8. sind wir wieder da", "Reservation(\"wieder\")"),
        ("We reopen on 16 August", "Reservation(\"reopen\")"),
        ("Schulferien Bayern: 2.8.-13.9.", "Reservation(\"Schulferien\")"),
        ("2.-6.8. Ferienbetreuung", "Reservation(\"Ferienbetreuung\")"),
        ("7.5. keine Betreuung, Notgruppe im Hort", "Reservation(\"Notgruppe\")"),
        ("ab 23.12.", "Reservation(\"ab\")"),
        ("3.1. Geöffnet", "Reservation(\"Geöffnet\")"),
        ("7.5. Teamtag?", "Reservation(\"?\")"),
        ("13.8.2027-26.7.2027", "EndsBeforeItBegins"),
        ("30.-3.7.", "EndsBeforeItBegins"),
        ("1.8.2027-31.7.2028", "TooLong"),
        ("7.5.2026", "Past"),
        ("7.5.2072", "TooFarAhead"),
    ]);
}

#[test]
fn what_takes_place_in_an_open_kita_is_no_closure() {
    assert_each(&[
        ("12.6. Sommerfest", "Event(\"Sommerfest\")"),
        ("Elternabend am 14.9.", "Event(\"Elternabend\")"),
        ("14.6. Aufräumen nach dem Sommerfest, geschlossen", "~2027-06-14 Aufräumen nach dem Sommerfest, geschlossen"),
        ("14.6. Ausflug, kein Kita-Betrieb", "~2027-06-14 Ausflug, kein Kita-Betrieb"),
        ("14.6. Team-Ausflug", "~2027-06-14 Team-Ausflug"),
        ("24.12. Heiligabend", "~2027-12-24 Heiligabend"),
        ("11.11. Laternenumzug, anschließend Punsch", "Event(\"Laternenumzug\")"),
        ("7.5. Teamtag, keine Notbetreuung", "~2027-05-07 Teamtag, keine Notbetreuung"),
    ]);
}

#[test]
fn among_events_and_in_a_sentence_a_reason_must_sound_like_a_closures() {
    assert_each(&[
        ("7.5. Neue Böden\n28.2.2028 Fasching", "~2027-05-07 Neue Böden | 2028-02-28 Fasching"),
        ("12.6. Sommerfest\n28.2.2028 Fasching", "Event(\"Sommerfest\") | Event(\"Fasching\")"),
        (
            "7.5. Brückentag\n10.-14.5. Waldwoche\n28.5.\n2.6. Elternabend 19 Uhr\n2.-6.8. Sommer",
            "~2027-05-07 Brückentag | Event(\"Waldwoche\") | ~2027-05-28 | HasTime | ~2027-08-02..2027-08-06 Sommer",
        ),
        ("Die Neuen begrüßen wir am 1.9.", "Event(\"Die Neuen begrüßen wir\")"),
        ("Wir schließen am 7.5.", "~2027-05-07 Wir schließen"),
        ("12.6. Sommerfest\n23.8. Vorbereitungstag", "Event(\"Sommerfest\") | ~2027-08-23 Vorbereitungstag"),
        ("Am 7.5. ist die Kita zu.", "~2027-05-07 ist die Kita zu"),
    ]);
}

#[test]
fn a_span_that_is_broken_over_two_lines_gives_no_single_day() {
    assert_each(&[
        ("Die Kita ist vom 26.7. bis zum\n13.8. geschlossen.", "OpenEnd | SingleCell"),
        ("Wir schließen vom 26.7.\nbis zum 13.8.", "SingleCell | OpenEnd"),
        ("- 7.5. Brückentag\n- Sommer bis 13.8.", "~2027-05-07 Brückentag | OpenEnd"),
    ]);
}

#[test]
fn a_letters_head_and_foot_are_no_closures() {
    assert_each(&[
        ("Bonn, den 4. März 2027\nLiebe Eltern,\n7.5. Brückentag", "LetterDate | ~2027-05-07 Brückentag"),
        ("7.5. Brückentag\nLiebe Grüße\nBonn, 4.3.2027", "~2027-05-07 Brückentag | LetterDate"),
        ("Bonn, 1.3.2027\n7.5. Brückentag", "LetterDate | ~2027-05-07 Brückentag"),
        ("Bonn, 1 March 2027\nClosing days 2028\n8 May", "LetterDate | ~2028-05-08"),
        ("1.3. geschlossen", "~2027-03-01 geschlossen"),
        ("Sommer 26.7.-13.8.\nLiebe Eltern,", "~2027-07-26..2027-08-13 Sommer"),
        ("Kita Bunt\nAm Markt 5\nLiebe Eltern,\n7.5.\nViele Grüße\nIhr Team", "~2027-05-07"),
        ("7.5.\nViele Grüße\nPS: Ostern auch", "~2027-05-07 | NoDate"),
    ]);
}

#[test]
fn a_table_with_a_line_for_each_cell_gives_no_single_days_for_a_span() {
    assert_each(&[
        ("Sommer\n26.7.\n13.8.\nTeamtag\n1.10.", "SingleCell | SingleCell | NoDate | ~2027-10-01"),
        ("26.7.\nbis\nFr\n13.8.", "SingleCell | NoDate | NoDate | SingleCell"),
        ("26.7. –\n13.8.", "OpenEnd | SingleCell"),
        ("von\nbis\n26.7.\n13.8.\n23.12.\n31.12.", "SingleCell | SingleCell | SingleCell | SingleCell"),
        ("Schließtage\n7.5.\n28.5.\n4.6.", "~2027-05-07 | ~2027-05-28 | ~2027-06-04"),
        ("Schließtage\n7.5. Putztag\n28.5. Teamtag", "~2027-05-07 Putztag | ~2027-05-28 Teamtag"),
    ]);
}
