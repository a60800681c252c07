//! `--env-file`, which is how the Debian package reads `kibo.env`.

use tempfile::NamedTempFile;

use crate::support::*;

struct EnvFile(NamedTempFile);

impl EnvFile {
    fn new(content: impl AsRef<[u8]>) -> Self {
        let file = NamedTempFile::new().unwrap();
        std::fs::write(&file, content).unwrap();
        Self(file)
    }

    fn kibo(&self, storage: &Storage, arguments: &[&str]) -> Kibo {
        storage.kibo(&[&["--env-file", self.0.path().to_str().unwrap()], arguments].concat())
    }
}

#[tokio::test]
async fn a_file_means_the_same_with_a_bom_comments_and_any_line_ends() {
    let app = TestApp::new().await;
    let lines = [
        "SIGNUP_MODE=closed",
        "",
        "  # The operator's details",
        "IMPRINT_URL=https://example.org/i # Pflicht",
        "PRIVACY_URL = \"https://example.org/p#de\"\t# auch",
        "TIME_ZONE=Europe/London",
        "export time_zone='Europe/Vienna'  ",
        "OPERATOR_EMAIL=",
        "OPERATOR_EMAIL=  # later",
    ];
    for (start, line_end) in [("", "\n"), ("\u{feff}", "\r\n"), ("", "\r"), ("# Kibo\r", "\r")] {
        let file = EnvFile::new(start.to_owned() + &lines.join(line_end));
        let server = file.kibo(&app.storage, &["serve"]).start().await;
        let query = "{ instance { timeZone imprintUrl privacyUrl signUpOpen operatorEmail } }";
        let expected = json!({
            "timeZone": "Europe/Vienna", "imprintUrl": "https://example.org/i", "privacyUrl": "https://example.org/p#de",
            "signUpOpen": false, "operatorEmail": null,
        });
        assert_eq!(app.client().through(&server).query(query).await.data(), expected, "{start:?} {line_end:?}");
        server.stop().await;
    }
}

/// The message about a bad `SIGNUP_MODE` quotes the value as it was read.
#[test]
fn a_value_is_taken_literally_as_passwords_and_senders_need() {
    let literal =
        [r"pa$$word${HOME}$x", "2024#Igel;x", "#1", r"a\nb\", "it's \"so\"", "Kibo <kibo@example.org>", "a=b:c&`d`"];
    let quoted = [("\"a # $b\"", "a # $b"), ("'a \"b\" ; c'", "a \"b\" ; c"), ("'it's'", "it's")];
    for (typed, value) in literal.map(|value| (value, value)).into_iter().chain(quoted) {
        let file = EnvFile::new(format!("SIGNUP_MODE={typed}\nPORT=80\n"));
        let complaint = file.kibo(&Storage::sqlite(), &["budgets"]).run().failure();
        assert!(complaint.contains(&format!("\"{value}\" is neither")), "{typed}: {complaint}");
    }
}

#[test]
fn a_bad_line_is_named_by_its_number_and_never_quoted() {
    for (line, cause) in [
        (&b"SMTP_URL smtps://kibo:hunter2@mail.example"[..], "NAME=value"),
        (b"hunter2", "NAME=value"),
        (b"=hunter2", "NAME=value"),
        (b"[hunter2]", "NAME=value"),
        (b"PGPASSWORD='hunter2", "quote"),
        (b"PGPASSWORD=hunter2\xe4", "UTF-8"),
        (b"P\0O\0R\0T\0=\0", "UTF-8"),
    ] {
        let file = EnvFile::new([b"# Tr\xe4ger, in Latin-1\r\n", line, b"\r\nPORT='80'"].concat());
        let complaint = file.kibo(&Storage::sqlite(), &["budgets"]).run().failure();
        assert!(complaint.contains("Line 2 of /") && complaint.contains(cause), "{complaint}");
        assert_lacks(&complaint, "hunter2");
    }
    let complaint = Storage::sqlite().kibo(&["budgets", "--env-file=/dev/null/kibo.env"]).run().failure();
    assert!(complaint.contains("Can't read the settings in /dev/null/kibo.env"), "{complaint}");
}

#[test]
fn the_file_beats_the_environment_and_a_flag_beats_the_file() {
    let (storage, file) = (Storage::sqlite(), EnvFile::new("BUDGET_LIMITS=note:burst=777"));
    let budgets =
        |arguments: &[&str]| file.kibo(&storage, arguments).env("BUDGET_LIMITS", "note:burst=888").run().success();
    assert!(budgets(&["budgets"]).contains("777"));
    assert!(budgets(&["budgets", "--budget-limits=note:burst=999"]).contains("999"));
}

#[test]
fn a_command_still_gets_its_input() {
    let (storage, file) = (Storage::sqlite(), EnvFile::new("LOG_LEVEL=warn"));
    file.kibo(&storage, &["account", "create", "lena@kita.example", "--name=Lena"]).run_with_input(PASSWORD).success();
}

#[test]
fn check_names_every_variable_of_the_file_that_nothing_reads() {
    let file = EnvFile::new("SIGN_UP_MODE=closed\nREGISTRATION=off\nPGPASSWORD=x\nSSL_CERT_DIR=/etc/ssl\nno_proxy=x");
    let printed = file.kibo(&Storage::sqlite(), &["check"]).run().success();
    let named: Vec<_> = printed.lines().filter_map(|line| Some(line.split_once(" is not a setting")?.0)).collect();
    assert_eq!(named, ["warning  REGISTRATION", "warning  SIGN_UP_MODE"]);
}

#[test]
fn the_shipped_file_is_valid_with_every_example_switched_on() {
    let shipped = include_str!("../../deploy/kibo.env").replace("\n#", "\n").replace("\n ", "\n# ");
    assert!(shipped.contains("\nMAIL_FROM=Kibo <"));
    EnvFile::new(shipped).kibo(&Storage::sqlite(), &["budgets"]).run().success();
}
