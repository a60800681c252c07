use kibo::children::questions::table::as_text;

#[test]
fn only_what_a_spreadsheet_would_change_is_marked_as_text() {
    for typed in ["=1+1", "+49 171", "-Mia", "@Tom", "Jan 2", "Mai 1", "1. Mai", "007", "1e5", "12:30", "WAHR"] {
        assert_eq!(as_text(typed), format!("'{typed}"));
    }
    for typed in ["Mia", "Jan", "Jan K.", "Mia 2", "Anna-Lena", "Ömer", "محمد", "2 Kuchen", "Mo 11.01.2027", ""] {
        assert_eq!(as_text(typed), typed);
    }
}
